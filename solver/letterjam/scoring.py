"""The team's score."""

from dataclasses import dataclass

from solver.errors import InputError, excerpt
from solver.i18n import N_, _
from solver.letterjam.players import (
    MOST_BONUS,
    Entries,
    check_count,
    check_length,
    check_names,
    entries,
    named,
)
from solver.letters import read_word
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of

USUAL_LENGTH = 5
MOST_GREEN = 9  # in the box
_NEARLY_ALL_FROM = 4  # players, among whom one may fail
_VERDICTS = {
    "won": N_("Everybody spelled a word: the team wins."),
    "nearly": N_("Nearly everybody spelled a word: the team wins."),
    "lost": N_("Too few players spelled a word for the team to win."),
}


def word_points(start: int, length: int) -> int:
    """For a right word, from so many starting cards, before the green tokens."""
    return 3 * start + length - start


@dataclass(frozen=True)
class PlayerScore:
    name: str | None
    word: str | None  # None for a wrong word
    rarity: str | None  # None too for a word that the lexicon lacks
    length: int  # of the word that he was dealt
    points: int

    def as_json(self) -> dict[str, object]:
        return {
            "name": self.name,
            "word": self.word,
            "rarity": self.rarity,
            "length": self.length,
            "points": self.points,
        }


@dataclass(frozen=True)
class Score:
    players: tuple[PlayerScore, ...]
    green: int
    warnings: tuple[str, ...]

    @property
    def points(self) -> int:
        return sum(player.points for player in self.players)

    @property
    def outcome(self) -> str:
        """One of "won", "nearly" and "lost"."""
        wrong = sum(player.word is None for player in self.players)
        if wrong == 1 and len(self.players) >= _NEARLY_ALL_FROM:
            return "nearly"
        return "lost" if wrong else "won"

    def verdict(self) -> str:
        """The outcome, in a sentence of the current language."""
        return _(_VERDICTS[self.outcome])

    def as_json(self) -> dict[str, object]:
        return {
            "points": self.points,
            "outcome": self.outcome,
            "green": self.green,
            "players": [player.as_json() for player in self.players],
        }


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10


def _read_result(entry: str, usual: int) -> tuple[str | None, str | int, int]:
    """A name, a word or the number of letters found, and the starting length."""
    name, rest = named(entry)
    result, sign, start = (piece.strip() for piece in rest.replace(":", "/").partition("/"))
    if not result or (sign and not _is_number(start)):
        raise InputError(
            _(
                "cannot read “{text}”: write a word, or the letters found, as in MIRAGE or 3/5"
            ).format(text=excerpt(entry))
        )
    check_length(length := int(start) if sign else usual)
    if _is_number(result):
        if int(result) > length:
            raise InputError(
                _("“{text}”: more letters found than the {length} that were dealt").format(
                    text=excerpt(entry), length=length
                )
            )
        return name, int(result), length
    word = read_word(result, most=length + MOST_BONUS + 1)
    if len(word) < length:
        raise InputError(
            _(
                "{word} is shorter than the {length} cards dealt; if they were {own}, write "
                "{word}/{own}"
            ).format(word=word, length=length, own=len(word))
        )
    return name, word, length


def score(
    lexicon: Lexicon, results: Entries, *, length: int = USUAL_LENGTH, green: int = 0
) -> Score:
    """The score of a game. Each result is a right word, or how many letters a wrong one had found.

    "Léa=MIRAGE" gives a name, and "MIRAGE/6" a starting length other than `length`. `green` counts
    the green tokens left. A word that the lexicon lacks gets a warning, and counts.
    """
    check_length(length)
    if not 0 <= green <= MOST_GREEN:
        raise InputError(
            _("there can be 0 to {most} green tokens left, not {count}").format(
                most=MOST_GREEN, count=green
            )
        )
    typed = [
        piece
        for entry in entries(results)
        for piece in ([entry] if "=" in entry else entry.split())
    ]
    check_count(len(typed), fewest=1)
    read = [_read_result(entry, length) for entry in typed]
    check_names([name for name, _result, _start in read])
    corpus = corpus_of(lexicon)
    players, warnings = [], []
    for name, result, start in read:
        if isinstance(result, int):
            players.append(PlayerScore(name, None, None, start, result))
            continue
        rarity = corpus.rarity(corpus.id_of(result)) if corpus.accepts(result, flags.ANY) else None
        if rarity is None:
            said = _("{word} is not in the lexicon; if it is wrong, give the letters found instead")
            warnings.append(said.format(word=result))
        points = word_points(start, len(result)) + green
        players.append(PlayerScore(name, result, rarity, start, points))
    return Score(tuple(players), green, tuple(warnings))
