"""What rows with dots can spell. Every question of a step goes to the kernel in one call."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from solver.errors import InputError
from solver.i18n import _
from solver.jackmot.rules.box import DOT, Crossing, Spelling, fits
from solver.jackmot.search.endings import (
    LETTER_BITS,
    TIED,
    Answers,
    answers_by_ending,
    is_an_ending,
)
from solver.jackmot.search.findings import Reading, Spelled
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
_LETTER_MASK = (1 << LETTER_BITS) - 1
_MANY_FACES = 6  # where so many fit a cell, longer ones are not tried
_BATCH = 4096  # patterns in one call of a kernel
_FEW_FILLINGS = 40  # up to so many are each tried in the crossing row, rather than its dots
_FEW_ENDINGS = 50  # more of them share enough of one walk
_FIRST_ROOM = {"whole": 1 << 12, "part": 1 << 16}  # for answers, beyond one for each pattern
_ROOM_GROWTH = 16  # a kernel that lacks room starts again, so it is given much more
_MOST_ANSWERS = 1 << 19  # the room stops growing here
_STEPS_PER_ANSWER = 200  # what reading an answer is charged to the budget
_STEPS = {"whole": 100_000_000, "part": 600_000_000}  # the budget of one speller
_PATTERN_WORK = 8  # microseconds for any pattern, when interpreted
_OPEN_WORK = 2  # and for each start of a word that it reaches, if it has only dots
_PRUNED_WORK = 0.1  # or if it has a letter
_PREFIXES = (1, 26, 350, 2_500, 10_000, 30_000, 60_000, 100_000, 200_000, 400_000)
"""About how many ways a word can start, by the number of letters."""


Pair = tuple[str, str]
"""The patterns of a row and of the crossing one. Either is empty where there is no such row."""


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
        work += _PATTERN_WORK
        if dots := pattern.count(DOT):
            leading = len(pattern) - len(pattern.lstrip(DOT))
            depth = leading + (dots - leading + 1) // 2  # a dot after a letter counts for half
            reach = _PREFIXES[min(depth, len(_PREFIXES) - 1)]
            work += reach * (_OPEN_WORK if dots == len(pattern) else _PRUNED_WORK)
    return work


def _filled(pattern: str, tied: int) -> str:
    """The pattern with the letters that are packed in `tied` in place of its tied dots."""
    for place in reversed(range(pattern.count(TIED))):
        code = (tied >> (LETTER_BITS * place)) & _LETTER_MASK
        pattern = pattern.replace(TIED, BY_CODE[code], 1)
    return pattern


def _row_pattern(before: str, face: str, after: str) -> str:
    return before + face + after if before or after else ""


def _shared_filling(one: Answers, other: Answers) -> int | None:
    """Of the fillings that suit both rows, the one whose rarer word is commonest."""

    def commonness(tied: int) -> tuple[int, int, int]:
        return min(one[tied], other[tied]), max(one[tied], other[tied]), tied

    return max(one.keys() & other.keys(), key=commonness, default=None)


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

    def _search(self, batch: Sequence[str]) -> Iterator[tuple[str, int, int]]:
        """Each answer of the kernel: a pattern, a filling of its tied dots, and the packed word."""
        room = len(batch) + _FIRST_ROOM[self.spelling]
        found = self._run(batch, room)
        while found[0] == kernels.NO_ROOM and room < _MOST_ANSWERS:
            room *= _ROOM_GROWTH
            found = self._run(batch, room)
        steps_left, keys, words = found[0], found[1::2], found[2::2]
        if steps_left < 0:
            raise InputError(_("there are too many dots to search: type a letter for some"))
        self._steps = steps_left - _STEPS_PER_ANSWER * len(keys)
        for key, word in zip(keys, words, strict=True):
            number, tied = divmod(key, 1 << kernels.TIED_BITS)
            yield batch[number], tied, word

    def answers(self, patterns: Collection[str]) -> dict[str, Answers]:
        """The answers of the patterns that have any."""
        ordered = sorted({pattern for pattern in patterns if len(pattern) <= MOST_LETTERS})
        answers: dict[str, Answers] = {}
        endings = list(filter(is_an_ending, ordered)) if self._is_walk_slow else []
        if endings and len(endings) <= _FEW_ENDINGS:
            ordered = [pattern for pattern in ordered if not is_an_ending(pattern)]
            for pattern in endings:
                if ending := answers_by_ending(self.corpus, self.wanted, pattern):
                    answers[pattern] = ending
        for first in range(0, len(ordered), _BATCH):
            for pattern, tied, word in self._search(ordered[first : first + _BATCH]):
                answers.setdefault(pattern, {})[tied] = word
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

    def _commonest(self, pattern: str, answers: Answers) -> Spelled:
        best = max(answers, key=lambda tied: (answers[tied], tied))
        return self.spelled(pattern, answers, best)

    def _answers_of_pairs(
        self, pairs: set[Pair], crossing: Crossing
    ) -> dict[Pair, tuple[Answers, Answers]]:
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

        filled_rows: dict[Pair, dict[int, str]] = {}
        crossing_rows: list[str] = []
        for pair, (longer, shorter) in ordered.items():
            if shorter and len(found[longer]) <= _FEW_FILLINGS:
                filled_rows[pair] = {tied: _filled(shorter, tied) for tied in found[longer]}
                crossing_rows += filled_rows[pair].values()
            elif shorter:
                crossing_rows.append(shorter)
        crossed = self.answers(crossing_rows)

        answers = {}
        for pair, (longer, shorter) in ordered.items():
            if pair in filled_rows:
                rows = filled_rows[pair]
                other = {tied: crossed[row][0] for tied, row in rows.items() if row in crossed}
            else:
                other = crossed.get(shorter, {})
            answers[pair] = (found[longer], other) if longer == pair[0] else (other, found[longer])
        return answers

    def _example(self, pair: Pair, one: Answers, other: Answers, tied: int) -> Spelled:
        """The row's word, with only the flags that the crossing word has too."""
        row, crossing_row = pair
        spelled = self.spelled(row, one, tied)
        if not crossing_row:
            return spelled
        crossed = self.spelled(crossing_row, other, tied)
        both = spelled._replace(marks=spelled.marks & crossed.marks)
        is_worse = spelled.marks & ~crossed.marks & (flags.KNOWN | flags.SURE)
        return both._replace(crossed=crossed.word) if is_worse else both

    def _fillings(
        self, contexts: Iterable[Context], size: int
    ) -> Iterator[tuple[Context, Fillings]]:
        dots = TIED * size
        asked: dict[Context, Pair] = {}
        for context in contexts:
            before, after, above, below = context
            asked[context] = before + dots + after, _row_pattern(above, dots, below)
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
        """The fillings of each cell that has any, by faces of these `sizes`, smallest first.

        Longer faces cost far more, so they are not tried where many shorter ones will do.
        """
        found: dict[Context, Fillings] = {}
        for size in sizes:
            waiting = [
                context
                for context in contexts
                if context not in found or len(found[context].known) < _MANY_FACES
            ]
            for context, (known, rare, example) in self._fillings(waiting, size):
                if shorter := found.get(context):
                    if shorter.known or not known:
                        example = shorter.example
                    known = shorter.known + known
                    rare = shorter.rare + rare
                found[context] = Fillings(known, rare, example)
        return found

    def readings(
        self, questions: Iterable[Question], crossing: Crossing = "both"
    ) -> dict[Question, list[Reading]]:
        """For each lawful question, the commonest reading of its row and of the crossing one.

        Reading: a dot of the new card is the same letter in both rows; one on the table is free.
        With `crossing` "one", where both cannot be words there is a reading for each that can.
        """
        asked: dict[Question, Pair] = {}
        for question in questions:
            face, before, after, above, below = question
            if (before or after) and (above or below):
                face = face.replace(DOT, TIED)
            asked[question] = _row_pattern(before, face, after), _row_pattern(above, face, below)
        answers = self._answers_of_pairs(set(asked.values()), crossing)

        readings: dict[Question, list[Reading]] = {}
        for question, (first, second) in asked.items():
            if (first, second) not in answers:
                continue
            one, other = answers[first, second]
            found: list[Reading] = []
            tied = _shared_filling(one, other) if one and other else None
            if tied is not None:
                found.append((self.spelled(first, one, tied), self.spelled(second, other, tied)))
            elif crossing == "one" or not (first and second):
                if one:
                    found.append((self._commonest(first, one), None))
                if other:
                    found.append((None, self._commonest(second, other)))
            if found:
                readings[question] = found
        return readings
