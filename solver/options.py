"""An option, declared once: the terminal makes a flag of it, and a route makes a field."""

from typing import NamedTuple

from solver.i18n import N_
from solver.settings import CHOICES

NUMBER = "N"


class Option(NamedTuple):
    """`name` is the library's keyword and the route's field.

    It takes one of its `choices`, or else what `metavar` stands for: a number for NUMBER, and text
    for any other. With neither, it is a switch, whose flag is --no-NAME if it is on by default.
    With both, the terminal completes the choices, and leaves it to the library to check them.
    """

    name: str
    help: str = ""
    metavar: str = ""
    default: str | int | None = None
    choices: tuple[str, ...] = ()
    flags: str = ""  # if they are not just --NAME
    required: bool = False
    joiner: str = ""  # it may be given several times, and the values are joined by this
    positional: bool = False
    document: bool = False  # a long text: the terminal reads it from the file that is named

    @property
    def kind(self) -> type:
        if self.metavar or self.choices:
            return int if self.metavar == NUMBER else str
        return bool

    @property
    def unset(self) -> str | int | None:
        """Its value when it is not given."""
        return bool(self.default) if self.kind is bool else self.default

    @property
    def is_habit(self) -> bool:
        """Whether a variable or `lettrier config` gives it when it is not typed."""
        return self.name in CHOICES

    @property
    def flag_names(self) -> list[str]:
        prefix = "--no-" if self.default is True else "--"
        return self.flags.split() or [prefix + self.name.replace("_", "-")]


def rules(default: str) -> Option:
    return Option(
        "rules",
        N_(
            "Which words are valid. Jarnac refuses interjections, and competition also refuses "
            "conjugated verbs."
        ),
        default=default,
        choices=CHOICES["rules"],
    )


def vocabulary(default: str) -> Option:
    help_text = N_(
        "Keep to the words that a child knows, that most adults know, or that our "
        "dictionaries agree on; or use them all."
    )
    return Option("vocabulary", help_text, default=default, choices=CHOICES["vocabulary"])


FAMILY = Option(
    "family",
    N_("Never suggest an offensive or adult word."),
    default=False,
    flags="--family/--no-family",
)
