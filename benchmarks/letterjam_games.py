"""Whole games of Letter Jam, with the box's tokens, piles and bonus letters.

Only the way to choose clues varies. A seed gives the same words, cards and readers to each.
"""

import random
from dataclasses import dataclass, field

from benchmarks.letterjam_readers import Person, combined, likeliest
from solver import letterjam
from solver.letterjam.rules.box import MOST_BONUS
from solver.letterjam.rules.deck import NAMED
from solver.letters import without
from solver.lexicon.api import corpus_of

CONFIDENT = 0.8
PATIENCE = 2  # clues about one card, after which a player moves on anyway


@dataclass
class Record:
    clues: int = 0
    readings: list = field(default_factory=list)  # the chance announced or None, and whether right
    points: int = 0
    words_right: int = 0

    @property
    def letters_right(self):
        return sum(right for _chance, right in self.readings)


@dataclass
class Player:
    reader: Person
    cards: list
    red: int  # tokens that his next clues take
    beliefs: list = field(default_factory=list)  # one for each card that he has put back
    belief: dict = field(default_factory=dict)
    clues: int = 0  # about the card on his stand
    extra: str = ""  # the card that he holds once his word is finished

    @property
    def letter(self):
        return self.extra or self.cards[len(self.beliefs)]

    def hand(self):
        """His cards as he would type them."""
        cards = []
        for belief in [*self.beliefs, self.belief, *[{}] * len(self.cards)][: len(self.cards)]:
            likely = sorted(belief, key=belief.get, reverse=True)
            sure = likely and belief[likely[0]] >= CONFIDENT
            cards.append("/".join(likely[: 1 if sure else 2]) or "?")
        return " ".join(cards)


class Game:
    def __init__(self, lexicon, count, seed):
        self.lexicon, self.draws = lexicon, random.Random(f"{count} {seed}")
        dealt = letterjam.deal(lexicon, count, seed=1000 * count + seed)
        words, setup = [secret.word for secret in dealt.words], dealt.setup
        self.deck, self.discards = [], list(without(NAMED["default"].cards, "".join(words)))
        self.players = [
            Player(
                Person(corpus_of(lexicon), f"{count} {seed} {seat}"),
                self.draws.sample(word, len(word)),
                setup.red // count,
            )
            for seat, word in enumerate(words)
        ]
        self.piles = [[self.draw() for _card in range(size)] for size in setup.piles]
        self.neutral = [pile.pop() for pile in self.piles]
        self.green, self.locked = setup.green, setup.locked_green
        self.bonus = []
        self.record = Record()

    def draw(self):
        if not self.deck:
            self.deck, self.discards = self.draws.sample(self.discards, len(self.discards)), []
        return self.deck.pop()

    def offers(self, give):
        """Each clue that somebody with a token to pay for it could give."""
        for giver in self.players:
            others = [player for player in self.players if player is not giver]
            letters = "".join(player.letter for player in others)
            if (giver.red or self.green) and (
                clue := give(letters, "".join(self.neutral), "".join(self.bonus[:MOST_BONUS]))
            ):
                yield giver, others, clue

    def pay(self, giver):
        if not giver.red:
            self.green -= 1
            return
        giver.red -= 1
        if not any(player.red for player in self.players):
            self.green, self.locked = self.green + self.locked, 0

    def replace_used_cards(self, clue):
        for token in sorted(set(clue.tokens), key=lambda token: (len(token), token), reverse=True):
            if token[0] == "B":
                self.discards.append(self.bonus.pop(int(token[1:]) - 1))
            elif token[0] == "N":
                stand = int(token[1:]) - 1
                pile = self.piles[stand]
                self.discards.append(self.neutral[stand])
                self.green += len(pile) == 1
                self.neutral[stand] = pile.pop() if pile else self.draw()

    def hear(self, player, view, chance):
        reading = player.reader.read(view)
        self.record.readings.append((chance, likeliest(reading) == player.letter))
        if player.extra:
            won = likeliest(reading) == player.extra
            (self.bonus if won else self.discards).append(player.extra)
            player.extra = self.draw()
            return
        player.belief, player.clues = combined(player.belief, reading), player.clues + 1
        if max(player.belief.values(), default=0) >= CONFIDENT or player.clues == PATIENCE:
            player.beliefs.append(player.belief)
            player.belief, player.clues = {}, 0
            if len(player.beliefs) == len(player.cards):
                player.extra = self.draw()

    def finish(self):
        """The cards are laid as `word` advises from what players believe, and then turned over."""
        bonus = "".join(self.bonus[:MOST_BONUS])
        hands = [player.hand() for player in self.players]
        team = letterjam.team_words(self.lexicon, hands, bonus=bonus, joker=True)
        results = []
        for player, share in zip(self.players, team.players, strict=True):
            laid = zip(share.word.word, share.word.cards, strict=True) if share.word else ()
            word = "".join(player.cards[int(c[1:]) - 1] if c[0] == "C" else x for x, c in laid)
            found = sum(
                card == typed[0] for card, typed in zip(player.cards, share.hand, strict=True)
            )
            results.append(word if word in self.lexicon else str(found))
        score = letterjam.score(self.lexicon, results, green=self.green)
        self.record.points = score.points
        self.record.words_right = sum(player.word is not None for player in score.players)

    def play(self, give):
        """The table picks by what is said aloud: most players, then a red token to spend."""
        while not all(player.extra for player in self.players):
            if not (offers := list(self.offers(give))):
                break
            giver, others, clue = max(offers, key=lambda offer: (offer[2].announced, offer[0].red))
            self.pay(giver)
            self.record.clues += 1
            self.replace_used_cards(clue)
            for token, view in clue.views.items():
                self.hear(others[int(token[1:]) - 1], view, clue.chances[token])
        self.finish()
        return self.record
