"""What the page needs before it can show anything: its messages, and each game's options."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from solver.i18n import current_language, translations
from solver.jackmot.notation import options as jackmot
from solver.jackmot.rules.box import Agreement
from solver.jarnac.notation import options as jarnac
from solver.letterjam.notation import options as letterjam
from solver.loveletter.notation.log import LOG
from solver.loveletter.rules.cards import CLASSIC
from solver.options import Option
from solver.photo import LONGEST_SIDE, MOST_PIXELS
from solver.shapes import Json, json_of
from solver.version import __version__

_OPTIONS: dict[str, Sequence[Option]] = {
    "jarnac/follow": jarnac.FOLLOW,
    "jarnac/play": jarnac.PLAY,
    "letterjam/follow": letterjam.FOLLOW,
    "jackmot/follow": jackmot.FOLLOW,
    "loveletter/follow": LOG.options,
}
# These options declare no default, since a record has its own. A new game gets these.
_IMPLIED = {**Agreement()._asdict(), "edition": CLASSIC.name}


class OfferedOption(NamedTuple):
    name: str
    default: str | int | bool | None
    choices: tuple[str, ...]


class Camera(NamedTuple):
    """The size to which the page reduces a picture, and the largest that it opens."""

    longest_side: int
    most_pixels: int


class Start(NamedTuple):
    """The page draws an answer that it has kept only if `version` is still the same."""

    version: str
    lang: str
    habits: dict[str, str | bool]
    messages: dict[str, str]
    options: dict[str, list[OfferedOption]]  # by route
    camera: Camera | None  # None on a site that was built without the reader


def start(lexicon: str, habits: Mapping[str, Any]) -> Json:
    given = {**_IMPLIED, **habits}

    def offered(option: Option) -> OfferedOption:
        return OfferedOption(option.name, given.get(option.name, option.unset), option.choices)

    found = Start(
        version=f"{__version__} {lexicon}",
        lang=current_language(),
        habits={"lexicon": lexicon, **habits},
        messages=translations(),
        options={
            route: [offered(option) for option in options] for route, options in _OPTIONS.items()
        },
        camera=Camera(LONGEST_SIDE, MOST_PIXELS),
    )
    return json_of(found)
