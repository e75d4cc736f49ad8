"""The moves that a player may mean, by what he typed of a card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver.jackmot.notation.cards import read_face, read_laid_face
from solver.jackmot.notation.typed import TypedLay
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import Card, Face, faces_of, fits, playable
from solver.jackmot.rules.game import Game
from solver.jackmot.rules.grid import ACROSS, Slot
from solver.jackmot.search import turn
from solver.jackmot.search.findings import Candidate
from solver.jackmot.search.judge import Judge
from solver.jackmot.search.threats import jackmot_fruit
from solver.jackmot.search.turn import Attempt


class Unlawful(NamedTuple):
    """A card that fits, though the lexicon refuses it."""

    lay: moves.Lay
    attempt: Attempt


def _cards_for(game: Game, told: TypedLay, letters: str) -> list[tuple[int, Face]]:
    """The cards of my hand that have these letters, by number; else a card from elsewhere.

    Those with the fruit that was typed are preferred. Of two like cards, the first is enough.
    """
    typed_face = read_face(f"{letters}:{told.label}")
    hand = playable(faces_of(game.hand), game.agreement.mode) if game.is_my_turn else []

    def has_letters(face: Face) -> bool:
        return face.letters == letters if told.letters else fits(face.letters, letters)

    def as_laid(face: Face) -> Face:
        return typed_face._replace(letters=face.letters) if typed_face.fruit else face

    fitting = [held for held in hand if told.card in (None, held.card) and has_letters(held.face)]
    fitting = [held for held in fitting if as_laid(held.face) == held.face] or fitting
    if not fitting:
        return [(told.card or 0, typed_face)]
    numbers: dict[tuple[Card, Face], int] = {}
    for held in fitting:
        numbers.setdefault((game.hand[held.card - 1], as_laid(held.face)), held.card)
    return sorted((number, face) for (_card, face), number in numbers.items())


def meant_cards(game: Game, told: TypedLay, slots: Sequence[Slot]) -> Iterator[tuple[int, Face]]:
    """Each card that may be meant: its number in my hand or 0, and its face."""
    if told.letters:
        read_laid_face(told.letters, game.agreement)  # refuses a size that the mode has not
        yield from _cards_for(game, told, told.letters)
        return
    for letters in turn.faces_in(told.word, slots):
        if len(letters) in game.agreement.sizes:
            yield from _cards_for(game, told, letters)


def interpretations(game: Game, told: TypedLay) -> list[TypedLay]:
    """A short word as a word and as a face, the likelier first. Anything else, as it is."""
    if not told.likelier:
        return [told]
    as_word = told._replace(letters="")
    if len(told.letters) not in game.agreement.sizes:
        return [as_word]
    as_face = told._replace(word="")
    return [as_face, as_word] if told.likelier == "face" else [as_word, as_face]


def _unsaid_lays(judge: Judge, told: TypedLay, readings: list[Candidate]) -> Iterator[moves.Lay]:
    """Another player's card, whose word was not told: its dots stay dots.

    There are two moves where it could be a word in either of its rows, and the markers differ.
    """
    if told.way is not None:
        readings = [move for move in readings if move.words[told.way]]
    if len({tuple(move.rows) for move in readings}) == 1:
        readings = [judge.best(readings)]
    for move in readings:
        across, down = (row.letters if move.words[row.way] else "" for row in move.rows)
        yield moves.Lay(judge.colour, move.face, move.cell, (across, down))


def lawful_lays(judge: Judge, game: Game, told: TypedLay, slots: Sequence[Slot]) -> list[moves.Lay]:
    lays: list[moves.Lay] = []
    for number, face in dict.fromkeys(meant_cards(game, told, slots)):
        for readings in turn.lawful_readings(judge, slots, face, told.word):
            if not (told.word or number):
                lays += _unsaid_lays(judge, told, readings)
                continue
            move = judge.best(readings)
            across, down = (spelled.letters if spelled else "" for spelled in move.words)
            lays.append(moves.Lay(game.turn, face, move.cell, (across, down), card=number))
    return lays


def unlawful_lays(game: Game, told: TypedLay, slots: Sequence[Slot]) -> list[Unlawful]:
    """Where the word or the cell that was typed fits, whatever the lexicon; short faces first."""
    if not (told.word or told.cell):
        return []
    found = []
    for number, face in meant_cards(game, told, slots):
        for attempt in turn.attempts(slots, face, told.word):
            across, down = (gap.word_with(attempt.letters) for gap in attempt.read)
            if told.word and game.agreement.crossing == "one":
                across, down = (row if row == told.word else "" for row in (across, down))
            cell = attempt.slot[ACROSS].cell
            lay = moves.Lay(game.turn, face, cell, (across, down), card=number, overruled=True)
            found.append(Unlawful(lay, attempt))
    return sorted(found, key=lambda unlawful: len(unlawful.attempt.letters))


def jackmot_faces(game: Game, lay: moves.Lay) -> list[Face]:
    """The card's face with each fruit that would make a JackMot of one of its words."""
    labels = {face.fruit: face.label for face in game.faces}
    fruits = [jackmot_fruit(gap) for gap in game.table.slot_at(lay.cell) if lay.words[gap.way]]
    return [
        Face(lay.face.letters, fruit, labels[fruit]) for fruit in dict.fromkeys(fruits) if fruit
    ]
