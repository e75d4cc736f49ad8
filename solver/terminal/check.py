"""`lettrier check`: the referee."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import click

from solver.errors import InputError, printable
from solver.files import read_text
from solver.i18n import N_, _
from solver.lexicon.api import Lexicon, corpus_of
from solver.lexicon.options import CHECK
from solver.lexicon.verdicts import definitions
from solver.lexicon.verdicts import ruling as referee
from solver.lexicon.verdicts.definitions import Definition
from solver.lexicon.verdicts.ruling import Neighbour, Ruling
from solver.lexicon.verdicts.verdict import Verdict, read_entry
from solver.options import FAMILY
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command

_SENSES = 3
_LONGEST_SENSE = 200
_MOST_INPUT = 20_000_000
_INDENT = "    "
_STANDINGS = {"sure": N_("sure"), "probable": N_("probable"), "attested": N_("only attested")}


def _typed_words(arguments: Sequence[str]) -> Iterator[str]:
    for argument in arguments:
        if argument != "-":
            yield from argument.replace(",", " ").split() or [argument]
            continue
        for line in read_text("-", most=_MOST_INPUT).split("\n"):
            cells = line.partition("#")[0].replace(",", " ").replace(";", " ").replace('"', " ")
            yield from cells.split()


def _verdict_lines(verdict: Verdict, brief: bool) -> list[str]:
    """A `brief` one takes a single line, with its standing in a word."""
    labels = _("valid"), _("refused")
    label = labels[not verdict.valid].ljust(max(map(len, labels)))
    why = [verdict.explain()]
    if verdict.valid and verdict.rarity == "rare":
        why.append(_("rare"))
    if verdict.offensive and verdict.standing:
        why.append(_("offensive"))
    if brief and verdict.standing:
        why.append(_(_STANDINGS[verdict.standing]))
    said = _("{word}: {why}").format(word=verdict.compound or verdict.word, why=_("; ").join(why))
    judge = _("house words") if verdict.house_word else printable(verdict.lexicon)
    first = show.paint(label, "good" if verdict.valid else "bad") + " "
    lines = show.wrapped(f"{said} [{judge}]", first)
    if not brief and (authority := verdict.authority()):
        lines += show.wrapped(authority, " " * (len(label) + 1))
    return lines


def _definition_lines(call: Call, definition: Definition) -> Iterator[str]:
    if not definition.senses:
        yield _INDENT + show.paint(definition.url, "dim")
        return
    shown = call.limited(definition.senses, _SENSES)
    yield _INDENT + show.paint(printable(definition.lemma), "strong")
    for rank, sense in enumerate(shown, 1):
        if call.limit is None and len(sense) > _LONGEST_SENSE:
            sense = sense[:_LONGEST_SENSE].rpartition(" ")[0] + "…"
        yield from show.wrapped(printable(sense), f"{_INDENT}{rank:2}. ")
    if len(shown) < len(definition.senses):
        yield f"{_INDENT}    {call.more(len(definition.senses) - len(shown))}"


def _listing(title: str, neighbours: Sequence[Neighbour]) -> list[str]:
    words = [
        show.marked(show.highlighted(n.word, n.added), n.rarity, n.standing, n.offensive)
        for n in neighbours
    ]
    return show.flowed(words or ["–"], f"{_INDENT}{title} ")


def _ruling_lines(call: Call, ruling: Ruling, brief: bool) -> Iterator[str]:
    for verdict in ruling.verdicts:
        yield from _verdict_lines(verdict, brief)
    for definition in ruling.definitions or ():
        yield from _definition_lines(call, definition)
    if ruling.anagrams is not None:
        yield from _listing(_("Anagrams:"), ruling.anagrams)
    if ruling.extensions is not None:
        yield from _listing(
            _("One letter before or after:"), [n for n in ruling.extensions if n.hook]
        )
        for added, group in groupby(ruling.extensions, key=lambda neighbour: neighbour.added):
            yield from _listing(f"+ {added}", list(group))


@command(
    "check",
    help=N_("Say whether words are valid, and why.\n\nThe word - reads words from standard input."),
    example="lettrier check brossent zut\nlettrier check casiers --after caries --extensions",
    options=(*CHECK, FAMILY),
    lexicons=True,
    limit=True,
)
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@click.option("--anagrams", is_flag=True, help=N_("List its anagrams."))
@click.option(
    "--extensions", "--rallonges", is_flag=True, help=N_("List the words with one more letter.")
)
@click.option(
    "--definitions/--no-definitions",
    "defined",
    default=None,
    help=N_("Show the senses. On by default, unless words come from standard input."),
)
def check(
    call: Call, words: tuple[str, ...], anagrams: bool, extensions: bool, defined: bool | None
) -> int:
    entries = [read_entry(word) for word in _typed_words(words)]
    if not entries:
        raise InputError(_("there is no word to check"))
    if call.asked["different_root"] and call.asked["after"] is None:
        raise InputError(_("--different-root needs --after, the line that is extended"))
    others = [Lexicon(name, call.settings["engine"]) for name in call.other_lexicons]
    with_definitions = "-" not in words if defined is None else defined
    family = call.asked.pop("family")
    rulings = []
    for entry in entries:
        verdicts = [lexicon.check(entry, **call.asked) for lexicon in (call.lexicon, *others)]
        question = corpus_of(call.lexicon), verdicts[0].word, call.settings["rules"]
        rulings.append(
            Ruling(
                verdicts,
                referee.define(verdicts[0]) if with_definitions else None,
                referee.neighbours(*question, blanks=0, family=family) if anagrams else None,
                referee.neighbours(*question, blanks=1, family=family) if extensions else None,
            )
        )
    if call.json:
        call.print_json({"words": [ruling.as_json() for ruling in rulings]})
    else:
        lines = [line for ruling in rulings for line in _ruling_lines(call, ruling, "-" in words)]
        studied = (n for r in rulings for n in (*(r.anagrams or ()), *(r.extensions or ())))
        lines += show.legend(show.marked("", n.rarity, n.standing, n.offensive) for n in studied)
        if any(ruling.has_senses for ruling in rulings):
            lines.append(show.paint(_(definitions.CREDIT), "dim"))
        call.print(lines)
    return 0 if all(all(ruling.verdicts) for ruling in rulings) else 1
