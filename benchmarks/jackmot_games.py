"""Seeded games of JackMot between two rankings. The box's cards are not published: see DECKS."""

import random
from collections import Counter
from dataclasses import replace
from statistics import fmean, quantiles

from solver.jackmot.rules import moves
from solver.jackmot.rules.box import CARDS, HAND, Agreement, Card, Face, faces_of, playable
from solver.jackmot.rules.game import Game, after, begun
from solver.jackmot.rules.markers import JACKMOT, SUITE, TAKEOVER
from solver.jackmot.search.findings import CODES
from solver.jackmot.search.judge import Judge
from solver.jackmot.search.speller import Speller
from solver.lexicon import flags
from solver.lexicon.api import corpus_of

USUAL = Agreement()
KNOWN = flags.volunteered("any", "known", family=False)
FRUITS = ("kiwi", "poire", "cerise", "banane", "fraise")
_SINGLES = "AAAAAAAABCCCDDEEEEEEEEEEEEFGHIIIIIILLLLMMMNNNNNOOOOOPPPRRRRRRSSSSSSTTTTTUUUUUVXZ"
_PAIRS = """
AI AN AR AU BA BO BR CA CH CO CR DE DI EN ER ES ET EU FA FI GA GE IE IN IR IS LA LE LI LO MA ME
MI MO NE ON OR OU PA PE PO PR QU RA RE RI RO SA SE SI TA TE TI TO TR UR VA VE VI
"""
_TRIPLES = """
AGE AIL AIN AIS AIT ANT ARD BLE CHA CHE COM CON COU DES EAU ENT ERA EUR EUX IER ILE INE ION IRE
ISE ITE LLE MAR MEN OIR ONS OUR PAR POR PRE PRO QUE RES SON SSE TER TRA TRE URE
"""


def cut_deck(chance, words, fruits=5):
    """Faces cut from everyday words; one in ten has a dot. Five fruits, the same on both faces."""

    def face(size, fruit):
        word = chance.choice(words)
        letters = list(word[(start := chance.randrange(len(word) - size + 1)) : start + size])
        if chance.random() < 0.1:
            letters[chance.randrange(size)] = "."
        return Face("".join(letters), fruit, fruit)

    dealt = [FRUITS[number % fruits] for number in range(CARDS)]
    return [Card(face(chance.choice((1, 2)), f), face(chance.choice((1, 3)), f)) for f in dealt]


def syllable_deck(chance, _words):
    """Mostly syllables from a fixed list, and no dot. Four fruits, drawn for each face."""

    def face(syllables):
        letters = chance.choice(syllables.split() if chance.random() < 0.7 else _SINGLES)
        return Face(letters, fruit := chance.choice(FRUITS[:4]), fruit)

    return [Card(face(_PAIRS), face(_TRIPLES)) for _number in range(CARDS)]


DECKS = {"cut": cut_deck, "syllables": syllable_deck}


class Remembering(Speller):
    """Asks the lexicon each question once in a game: most of a turn's are the last turn's."""

    def __init__(self, corpus, wanted, spelling, memory):
        super().__init__(corpus, wanted, spelling)
        self.memory = memory

    def among(self, wanted):
        return Remembering(self.corpus, wanted, self.spelling, self.memory)

    def _recalled(self, search, questions, setting):
        seen, questions = self.memory.setdefault((search.__name__, self.wanted), {}), [*questions]
        if new := [question for question in questions if question not in seen]:
            seen.update(dict.fromkeys(new) | search(new, setting))
        return {question: seen[question] for question in questions if seen[question]}

    def readings(self, questions, crossing="both"):
        return self._recalled(super().readings, questions, crossing)

    def fillings(self, contexts, sizes):
        return self._recalled(super().fillings, contexts, sizes)


def advised(judge, lawful, hand, _chance):
    place, held = judge.ranked(judge.scene(lawful), hand)[0]
    return lawful[place], held


def greedy(judge, lawful, hand, _chance):
    """Markers won now; the threats left, counted by gravity; the fewest dots; the commonest."""

    def merit(move):
        count = move.outcomes.count
        loses = judge.table.score.jackmots_left and move.score.winner not in (None, "draw", colour)
        return (
            bool(loses),
            -count(JACKMOT),
            -count(TAKEOVER),
            -count(SUITE),
            -move.score.lead(colour),
        )

    def holder(move):
        return next(held for held in hand if held.face == move.face)

    def order(weighed):
        move, held = weighed.move, holder(weighed.move)
        threats = Counter(
            (threat.rarity == "rare", threat.code) for threat in weighed.left.values()
        )
        danger = [threats[rare, code] for rare in (False, True) for code in CODES]
        rank = min(word.rank for word in move.words if word)
        return danger, move.face.letters.count("."), -rank, held.card, held.side, move.slot[0].cell

    colour = judge.colour
    most = min(map(merit, lawful))
    best = min(judge.weigh([move for move in lawful if merit(move) == most])[0], key=order)
    return best.move, holder(best.move)


def any_card(_judge, lawful, hand, chance):
    return chance.choice([(m, held) for m in lawful for held in hand if held.face == m.face])


def play_game(lexicon, deck, white, black, terms=USUAL, seed=0, wanted=KNOWN):
    """Yields each move, both hands after it, and the game, which knows neither.

    With no lawful card, a player discards his two oldest. Discards are not dealt again.
    """
    chance, pile, memory = random.Random(seed), list(deck), {}
    first = playable(faces_of([pile.pop()]), terms.mode)[0].face
    hands = {colour: [pile.pop() for _ in range(HAND)] for colour in ("white", "black")}
    game = Game(terms, past=begun(first))
    yield moves.First(first), hands, game
    while not game.winner:
        cards, player = hands[game.turn], white if game.turn == "white" else black
        judge = Judge(lexicon, game.table, terms._replace(colour=game.turn), "any", family=False)
        judge.speller = Remembering(corpus_of(lexicon), judge.wanted, terms.spelling, memory)
        hand = playable(faces_of(cards), terms.mode)
        if lawful := judge.moves([held.face for held in hand], wanted):
            best, held = player(judge, lawful, hand, chance)
            words = tuple(word.letters if word else "" for word in best.words)
            move, spent = moves.Lay(game.turn, held.face, best.slot[0].cell, words), [held.card]
        else:
            move, spent = moves.Pass(game.turn), [1, 2] if pile else []
        kept = [card for number, card in enumerate(cards, 1) if number not in spent]
        hands = hands | {game.turn: kept + [pile.pop() for _ in spent if pile]}
        game = replace(after(game, move), has_pile=bool(pile))
        yield move, hands, game


def play_pair(lexicon, words, deck, seed, ours, theirs):
    """Two games on one deal, the colours swapped: our lead and the JackMots made, in each."""
    cards = DECKS[deck](chance := random.Random(f"{deck} {seed}"), words)
    chance.shuffle(cards)
    results = []
    for colour, players in (("white", (ours, theirs)), ("black", (theirs, ours))):
        *_, (_move, _hands, game) = play_game(lexicon, cards, *players, seed=seed)
        results.append((game.table.score.lead(colour), game.table.score.jackmots))
    return results


def deck_words(lexicon):
    return sorted(word for word in lexicon.export(vocabulary="everyday") if 4 <= len(word) <= 7)


def interval(pairs, draws=2000):
    """Of the share of leads above 0, at 95%. Pairs are resampled whole: they share a deal."""
    chance, shares = random.Random(0), []
    for _draw in range(draws):
        shares.append(
            fmean(lead > 0 for pair in chance.choices(pairs, k=len(pairs)) for lead in pair)
        )
    cuts = quantiles(shares, n=40)
    return cuts[0], cuts[-1]
