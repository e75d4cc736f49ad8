"""What the page needs before it can show anything: its messages, and each game's options."""

from collections.abc import Mapping, Sequence

from solver.i18n import current_language, translations
from solver.jackmot.rules.box import Agreement
from solver.jackmot.text import options as jackmot
from solver.jarnac.text import options as jarnac
from solver.letterjam.text import options as letterjam
from solver.loveletter.notation.log import LOG
from solver.loveletter.rules.cards import CLASSIC
from solver.options import Option
from solver.version import __version__
from solver.web.asking import Json

_OPTIONS: dict[str, Sequence[Option]] = {
    "jarnac/follow": jarnac.FOLLOW,
    "jarnac/play": jarnac.PLAY,
    "letterjam/follow": letterjam.FOLLOW,
    "jackmot/follow": jackmot.FOLLOW,
    "loveletter/follow": LOG.options,
}
# These options declare no default, since a record has its own. A new game gets these.
_IMPLIED = {**Agreement()._asdict(), "edition": CLASSIC.name}


def start(lexicon: str, habits: Mapping[str, object]) -> Json:
    """The page draws an answer that it has kept only if `version` is still the same."""
    given = {**_IMPLIED, **habits}
    return {
        "version": f"{__version__} {lexicon}",
        "lang": current_language(),
        "habits": {"lexicon": lexicon, **habits},
        "messages": translations(),
        "options": {
            route: [
                {"name": o.name, "default": given.get(o.name, o.unset), "choices": o.choices}
                for o in options
            ]
            for route, options in _OPTIONS.items()
        },
    }
