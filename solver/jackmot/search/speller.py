"""What rows with dots can spell. Every question of a step goes to the kernel in one call."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from solver.errors import InputError
from solver.i18n import _
from solver.jackmot.rules.box import DOT, Crossing, Spelling, fits
from solver.jackmot.search.endings import TIED, Answers, answers_by_ending, is_an_ending
from solver.kernels.buffers import to_list
from solver.kernels.jackmot import rows as kernels
from solver.letters import BY_CODE, MOST_LETTERS
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

Question = tuple[str, str, str, str, str]
"""A face's letters; those before and after it in one row; and those in the crossing row."""

Context = tuple[str, str, str, str]
"""The letters before and after an empty cell, in its row and then in the crossing row."""

_CODES = bytes.maketrans(f"{BY_CODE}\n{DOT}{TIED}".encode(), bytes(range(kernels.TIED + 1)))
_KNOWN = kernels.KNOWN_RANK << kernels.ID_BITS
_MANY_FACES = 6
_BATCH = 4096
_FEW_FILLINGS = 40
_FEW_ENDINGS = 50  # more of them share enough of one walk
_MOST_ANSWERS = 1 << 19
_STEPS_PER_ANSWER = 200
_STEPS = {"whole": 100_000_000, "part": 600_000_000}
_PREFIXES = (1, 26, 350, 2_500, 10_000, 30_000, 60_000, 100_000, 200_000, 400_000)
"""About how many ways a word can start, by the number of letters."""


class Spelled(NamedTuple):
    """A row with its dots filled, and the word that it is, or is a part of."""

    letters: str
    word: str
    marks: int
    """The word's flags."""
    rank: int
    """The higher, the commoner."""
    crossed: str = ""
    """In an example, the word across it, if that is the rarer or less sure of the two."""

    @property
    def labels(self) -> flags.Labels:
        return flags.LABELS[self.marks]

    def is_in(self, wanted: int) -> bool:
        return self.marks & wanted == wanted


Reading = tuple[Spelled | None, Spelled | None]
"""The words that a card makes, across and down."""


class Fillings(NamedTuple):
    """The letters of every face that can fill an empty cell, by `known` words or by rare ones.

    The `example` is not rare if possible, and by the shortest face. Its marks are both rows'.
    """

    known: list[str]
    rare: list[str]
    example: Spelled


@cache
def _face(size: int, tied: int) -> str:
    return _filled(TIED * size, tied)


def _walk_work(patterns: Iterable[str]) -> float:
    """About how many microseconds an interpreted walk takes. Each letter prunes it."""
    work = 0.0
    for pattern in patterns:
        pattern = pattern.replace(TIED, DOT)
        work += 8
        if dots := pattern.count(DOT):
            leading = len(pattern) - len(pattern.lstrip(DOT))
            reach = _PREFIXES[min(leading + (dots - leading + 1) // 2, len(_PREFIXES) - 1)]
            work += reach * (2 if dots == len(pattern) else 0.1)
    return work


def _filled(pattern: str, tied: int) -> str:
    for place in reversed(range(pattern.count(TIED))):
        pattern = pattern.replace(TIED, BY_CODE[tied >> 5 * place & 31], 1)
    return pattern


class Speller:
    """A lexicon's `wanted` words, read "whole" or in "part", and one budget for all questions."""

    def __init__(self, corpus: Corpus, wanted: int, spelling: Spelling) -> None:
        self.corpus = corpus
        self.wanted = wanted
        self.spelling = spelling
        self._steps = _STEPS[spelling]

    def among(self, wanted: int) -> "Speller":
        return Speller(self.corpus, wanted, self.spelling)

    @property
    def _is_walk_slow(self) -> bool:
        engine = self.corpus.engine
        is_interpreted = engine.mode == "interpreted" or engine.is_weighing(kernels.whole_words)
        return is_interpreted and self.spelling == "whole"

    def _run(self, patterns: Sequence[str], room: int) -> list[int]:
        corpus = self.corpus
        encoded = "\n".join([*patterns, ""]).encode().translate(_CODES)
        words = corpus.flags, corpus.familiarity, self.wanted, flags.KNOWN
        search = encoded, room, self._steps
        if self.spelling == "part":
            scan = corpus.engine.pick(kernels.parts_of_words, 2 * len(corpus.text))
            return to_list(scan(corpus.text, corpus.offsets, *words, *search))
        work = _walk_work(patterns) if corpus.engine.is_weighing(kernels.whole_words) else 0
        walk = corpus.engine.pick(kernels.whole_words, work)
        return to_list(walk(corpus.spellings, *words, *search))

    def answers(self, patterns: Collection[str]) -> dict[str, Answers]:
        """The answers of the patterns that have any."""
        ordered = sorted({pattern for pattern in patterns if len(pattern) <= MOST_LETTERS})
        answers: dict[str, Answers] = {}
        endings = list(filter(is_an_ending, ordered)) if self._is_walk_slow else []
        if 0 < len(endings) <= _FEW_ENDINGS:
            ordered = [pattern for pattern in ordered if not is_an_ending(pattern)]
            for pattern in endings:
                if ending := answers_by_ending(self.corpus, self.wanted, pattern):
                    answers[pattern] = ending
        for first in range(0, len(ordered), _BATCH):
            batch = ordered[first : first + _BATCH]
            room = len(batch) + (4096 if self.spelling == "whole" else 1 << 16)
            while (found := self._run(batch, room))[0] == kernels.NO_ROOM and room < _MOST_ANSWERS:
                room *= 16
            if found[0] < 0:
                raise InputError(_("there are too many dots to search: type a letter for some"))
            self._steps = found[0] - _STEPS_PER_ANSWER * (len(found) // 2)
            for key, value in zip(found[1::2], found[2::2], strict=True):
                number, tied = divmod(key, 1 << kernels.TIED_BITS)
                answers.setdefault(batch[number], {})[tied] = value
        return {pattern: dict(sorted(found.items())) for pattern, found in answers.items()}

    def spelled(self, pattern: str, answers: Answers, tied: int = 0) -> Spelled:
        rank, rest = divmod(answers[tied], 1 << kernels.ID_BITS)
        index = kernels.LAST_ID - rest
        letters = word = self.corpus.word(index)
        if len(word) > len(pattern):
            pattern = _filled(pattern, tied)
            parts = (word[start : start + len(pattern)] for start in range(len(word)))
            letters = next(part for part in parts if fits(pattern, part))
        return Spelled(letters, word, self.corpus.flags[index], rank)

    def _answers_of_pairs(
        self, pairs: set[tuple[str, str]], crossing: Crossing
    ) -> dict[tuple[str, str], tuple[Answers, Answers]]:
        """The answers of both rows, for the pairs that may be lawful.

        Where both must be words, the longer is asked first. It mostly fails, or leaves few ways
        to fill the tied dots, and the other is then asked about those alone.
        """
        if crossing == "one":
            found = self.answers([pattern for pair in pairs for pattern in pair if pattern])
            return {pair: (found.get(pair[0], {}), found.get(pair[1], {})) for pair in pairs}
        ordered = {pair: pair if len(pair[0]) >= len(pair[1]) else pair[::-1] for pair in pairs}
        found = self.answers([longer for longer, _shorter in ordered.values()])
        ordered = {pair: rows for pair, rows in ordered.items() if rows[0] in found}
        fillings = {
            pair: {tied: _filled(shorter, tied) for tied in found[longer]}
            for pair, (longer, shorter) in ordered.items()
            if shorter and len(found[longer]) <= _FEW_FILLINGS
        }
        crossed = self.answers(
            [pattern for filled in fillings.values() for pattern in filled.values()]
            + [rows[1] for pair, rows in ordered.items() if rows[1] and pair not in fillings]
        )
        answers = {}
        for pair, (longer, shorter) in ordered.items():
            other = crossed.get(shorter, {})
            if pair in fillings:
                other = {t: crossed[row][0] for t, row in fillings[pair].items() if row in crossed}
            answers[pair] = (found[longer], other) if longer == pair[0] else (other, found[longer])
        return answers

    def _example(self, pair: tuple[str, str], one: Answers, other: Answers, tied: int) -> Spelled:
        spelled = self.spelled(pair[0], one, tied)
        crossed = self.spelled(pair[1], other, tied) if pair[1] else spelled
        both = spelled._replace(marks=spelled.marks & crossed.marks)
        is_worse = spelled.marks & ~crossed.marks & (flags.KNOWN | flags.SURE)
        return both._replace(crossed=crossed.word) if is_worse else both

    def _fillings(
        self, contexts: Iterable[Context], size: int
    ) -> Iterator[tuple[Context, Fillings]]:
        dots = TIED * size
        asked = {
            at: (dots.join(at[:2]), dots.join(at[2:]) if any(at[2:]) else "") for at in contexts
        }
        answers = self._answers_of_pairs(set(asked.values()), "both")
        for context, pair in asked.items():
            one, other = answers.get(pair, ({}, {}))
            ranks = one
            if pair[1]:
                ranks = {tied: min(one[tied], other[tied]) for tied in one.keys() & other.keys()}
            if ranks:
                known = [_face(size, tied) for tied, rank in ranks.items() if rank >= _KNOWN]
                rare = [_face(size, tied) for tied, rank in ranks.items() if rank < _KNOWN]
                best = max(ranks, key=ranks.__getitem__)
                yield context, Fillings(known, rare, self._example(pair, one, other, best))

    def fillings(
        self, contexts: Collection[Context], sizes: Sequence[int]
    ) -> dict[Context, Fillings]:
        """For each of these cells that a face of one of the `sizes`, smallest first, can fill.

        Longer faces cost far more, so they are not tried where many shorter ones will do.
        """
        found: dict[Context, Fillings] = {}
        for size in sizes:
            waiting = [
                at for at in contexts if at not in found or len(found[at].known) < _MANY_FACES
            ]
            for context, (known, rare, example) in self._fillings(waiting, size):
                if shorter := found.get(context):
                    example = shorter.example if shorter.known or not known else example
                    known, rare = shorter.known + known, shorter.rare + rare
                found[context] = Fillings(known, rare, example)
        return found

    def readings(
        self, questions: Iterable[Question], crossing: Crossing = "both"
    ) -> dict[Question, list[Reading]]:
        """For each lawful question, the commonest reading of its row and of the crossing one.

        Reading: a dot of the new card is the same letter in both rows; one on the table is free.
        With `crossing` "one", where both cannot be words there is a reading for each that can.
        """
        asked = {}
        for question in questions:
            face, before, after, above, below = question
            if (before or after) and (above or below):
                face = face.replace(DOT, TIED)
            asked[question] = (
                before + face + after if before or after else "",
                above + face + below if above or below else "",
            )
        answers = self._answers_of_pairs(set(asked.values()), crossing)

        def alone(pattern: str, found: Answers) -> Spelled:
            return self.spelled(pattern, found, max(found, key=lambda tied: (found[tied], tied)))

        readings: dict[Question, list[Reading]] = {}
        for question, (first, second) in asked.items():
            if (first, second) not in answers:
                continue
            one, other = answers[first, second]
            if one and other and (shared := one.keys() & other.keys()):
                *_values, tied = max((*sorted((one[t], other[t])), t) for t in shared)
                both = self.spelled(first, one, tied), self.spelled(second, other, tied)
                readings[question] = [both]
            elif (one or other) and (crossing == "one" or not (first and second)):
                readings[question] = [(alone(first, one), None)] if one else []
                readings[question] += [(None, alone(second, other))] if other else []
        return readings
