"""Puts a judge's findings into the results that are shown."""

from collections.abc import Sequence

from solver.i18n import _
from solver.jackmot.rules.box import Card, Face, Held, Mode, faces_of, playable
from solver.jackmot.search.hand import discards, openings
from solver.jackmot.search.judge import Judge
from solver.jackmot.search.speller import Speller
from solver.jackmot.text.cards import fruit_doubts
from solver.jackmot.text.placement import Threat, placement_of
from solver.jackmot.text.results import Advice, Opening, Survey
from solver.jackmot.text.sentences import no_word
from solver.jackmot.text.table import Table
from solver.lexicon.api import Lexicon, corpus_of


def warnings_of(doubts: Sequence[str], judge: Judge) -> tuple[str, ...]:
    return (*doubts, *(no_word(row, judge.agreement.spelling) for row in judge.misspelt()))


def survey_of(
    judge: Judge, table: Table, doubts: Sequence[str] = (), final: bool = False
) -> Survey:
    _moves, threats, safe = judge.weigh([])
    winner = table.score.leader if final else table.score.winner
    told = tuple(map(Threat._make, threats))
    return Survey(table, judge.agreement, told, (*safe,), winner, warnings_of(doubts, judge))


def advice_on(
    judge: Judge, table: Table, cards: Sequence[Card], wanted: int, doubts: Sequence[str] = ()
) -> Advice:
    mode, hand = judge.agreement.mode, faces_of(cards)
    in_play = playable(hand, mode)
    faces = [held.face for held in in_play]
    doubts = [*doubts, *fruit_doubts(faces, table.cells.values())]
    if not faces:
        doubts.append(_("no face of the hand is played in {mode} mode").format(mode=mode))
    lawful = judge.moves(faces, wanted)
    missed = judge.missed(faces, lawful)
    weighed, threats, safe = judge.weigh([*lawful, *missed], in_play)
    moves = [found for found in weighed if found.move not in missed]
    outside = (placement_of(next(w for w in weighed if w.move is move)) for move in missed)
    rarer = [] if moves else [move.face for move in judge.moves(faces, judge.nameable)]
    spared = () if moves else discards(judge.speller.corpus, wanted, hand, mode, rarer)
    told = tuple(map(Threat._make, threats))
    survey = table, judge.agreement, told, (*safe,), table.score.winner, warnings_of(doubts, judge)
    placements = tuple(map(placement_of, moves))
    return Advice(*survey, placements, spared, sum(map(faces.count, rarer)), (*outside,))


def openings_of(
    lexicon: Lexicon, first: Face, cards: Sequence[Card], mode: Mode, wanted: int
) -> list[Opening]:
    faces = [Held(0, "", first), *playable(faces_of(cards), mode)]
    found = openings(Speller(corpus_of(lexicon), wanted, "whole"), faces)
    return [Opening(w.letters, w.labels.rarity, held, w.labels.standing) for w, held in found]
