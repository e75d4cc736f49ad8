"""Every search that a table, a hand or an opening needs, each gathered in one value."""

from collections.abc import Sequence

from solver.jackmot.rules.box import Card, Face, Held, Mode, faces_of, playable
from solver.jackmot.search.findings import Discard, HandFindings, OpeningWord, TableFindings
from solver.jackmot.search.fruits import fruit_slips
from solver.jackmot.search.hand import discards, openings
from solver.jackmot.search.judge import Judge
from solver.jackmot.search.speller import Speller
from solver.lexicon.api import Lexicon, corpus_of


def examine_table(judge: Judge) -> TableFindings:
    _moves, threats, safe = judge.weigh([])
    return TableFindings(threats, safe, judge.misspelt())


def examine_hand(judge: Judge, cards: Sequence[Card], wanted: int) -> HandFindings:
    """The placements that `wanted` words allow, best first; with none, the cards to discard."""
    mode = judge.agreement.mode
    hand = faces_of(cards)
    in_play = playable(hand, mode)
    faces = [held.face for held in in_play]

    lawful = judge.moves(faces, wanted)
    missed = judge.missed(faces, lawful)
    weighed, threats, safe = judge.weigh([*lawful, *missed], in_play)
    placements = [found for found in weighed if found.move not in missed]
    outside = [next(found for found in weighed if found.move is move) for move in missed]

    rarer: list[Face] = []
    spared: tuple[Discard, ...] = ()
    if not placements:
        rarer = [move.face for move in judge.moves(faces, judge.nameable)]
        spared = discards(judge.speller.corpus, wanted, hand, mode, placeable=rarer)
    return HandFindings(
        table=TableFindings(threats, safe, judge.misspelt()),
        faces=faces,
        slips=fruit_slips(faces, judge.table.cells.values()),
        placements=placements,
        outside_vocabulary=outside,
        discards=spared,
        rarer_placements=sum(faces.count(face) for face in rarer),
    )


def opening_words(
    lexicon: Lexicon, first: Face, cards: Sequence[Card], mode: Mode, wanted: int
) -> list[OpeningWord]:
    faces = [Held(card=0, side="", face=first), *playable(faces_of(cards), mode)]
    return openings(Speller(corpus_of(lexicon), wanted, "whole"), faces)
