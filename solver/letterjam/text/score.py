"""The players' results as they are typed, and the team's score."""

from collections.abc import Iterable
from dataclasses import dataclass

from solver.errors import InputError, excerpt
from solver.i18n import N_, _
from solver.letterjam.rules import box
from solver.letterjam.shapes import PlayerScoreJson, Result, ScoreJson
from solver.letterjam.text.cards import Entries, check_names, entries, named
from solver.letters import read_word
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of

_VERDICTS = {
    "won": N_("Everybody spelled a word: the team wins."),
    "nearly": N_("Nearly everybody spelled a word: the team wins."),
    "lost": N_("Too few players spelled a word for the team to win."),
}


@dataclass(frozen=True)
class PlayerScore(Result[PlayerScoreJson]):
    name: str | None
    word: str | None  # None for a wrong word
    rarity: str | None  # None too for a word that the lexicon lacks
    length: int  # of the word that he was dealt
    points: int
    standing: flags.Standing | None = None


@dataclass(frozen=True)
class Score(Result[ScoreJson]):
    players: tuple[PlayerScore, ...]
    green: int
    warnings: tuple[str, ...]

    @property
    def points(self) -> int:
        return sum(player.points for player in self.players)

    @property
    def outcome(self) -> box.Outcome:
        return box.outcome(len(self.players), sum(player.word is None for player in self.players))

    def verdict(self) -> str:
        """The outcome, in a sentence of the current language."""
        return _(_VERDICTS[self.outcome])


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10


def _read_result(entry: str, usual: int) -> tuple[str | None, str | int, int]:
    """A name, a word or the number of letters found, and the starting length."""
    name, rest = named(entry)
    result, sign, start = (piece.strip() for piece in rest.replace(":", "/").partition("/"))
    if not result or (sign and not _is_number(start)):
        problem = _("cannot read “{text}”: write a word, or the letters found, as in MIRAGE or 3/5")
        raise InputError(problem.format(text=excerpt(entry)))
    box.check_length(length := int(start) if sign else usual)
    if _is_number(result):
        if int(result) > length:
            problem = _("“{text}”: more letters found than the {length} that were dealt")
            raise InputError(problem.format(text=excerpt(entry), length=length))
        return name, int(result), length
    word = read_word(result, most=length + box.MOST_BONUS + 1)
    if len(word) < length:
        problem = _(
            "{word} is shorter than the {length} cards dealt; if they were {own}, write "
            "{word}/{own}"
        )
        raise InputError(problem.format(word=word, length=length, own=len(word)))
    return name, word, length


def read_score(lexicon: Lexicon, results: Entries, length: int, green: int) -> Score:
    typed = [word for one in entries(results) for word in ([one] if "=" in one else one.split())]
    box.check_players(len(typed), fewest=1)
    read = [_read_result(entry, length) for entry in typed]
    check_names([name for name, _result, _start in read])
    return scored(lexicon, read, green)


def unknown_word(word: str) -> str:
    said = _("{word} is not in the lexicon; if it is wrong, give the letters found instead")
    return said.format(word=word)


def scored(
    lexicon: Lexicon, results: Iterable[tuple[str | None, str | int, int]], green: int
) -> Score:
    """From each player's name, word or letters found, and starting length."""
    corpus, players, warnings = corpus_of(lexicon), [], []
    for name, result, start in results:
        if isinstance(result, int):
            players.append(PlayerScore(name, None, None, start, result))
            continue
        rarity, standing = (
            corpus.labels(result)[:2] if corpus.accepts(result, flags.ANY) else (None, None)
        )
        if rarity is None:
            warnings.append(unknown_word(result))
        points = box.word_points(start, len(result)) + green
        players.append(PlayerScore(name, result, rarity, start, points, standing))
    return Score(tuple(players), green, tuple(warnings))
