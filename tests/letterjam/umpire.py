"""A table that sees every card, written from the rules alone; and what each seat would type."""

import random
from collections import Counter

from solver import letterjam

NAMES = ("Léa", "Paul", "Zoé", "Max", "Inès", "Tom")
CARDS = "AAAAABCCDDEEEEEEEEEEEFGHIIIIILLLMMNNNNOOOOPPRRRRRRSSSSSSTTTTUUUV"
BOXES = {  # red tokens each, green, locked, piles
    2: (3, 2, 3, [7, 8, 9, 10]),
    3: (2, 2, 3, [7, 8, 9]),
    4: (1, 6, 1, [7, 8]),
    5: (1, 5, 1, [7]),
    6: (1, 4, 1, []),
}


class Umpire:
    """Cards are ("P", seat), ("N", stand) or ("B", place). `play` yields each round's news."""

    def __init__(self, lexicon, count, seed):
        self.lexicon, self.count, self.chance = lexicon, count, random.Random(f"{count} {seed}")
        self.words = [secret.word for secret in letterjam.deal(lexicon, count, seed=seed).words]
        self.hands = [self.chance.sample(word, 5) for word in self.words]
        self.deck, self.discards = [], [*(Counter(CARDS) - Counter("".join(self.words))).elements()]
        red, self.green, self.locked, sizes = BOXES[count]
        self.red, self.place = [red] * count, [0] * count
        self.piles = [[self.draw() for _card in range(size)] for size in sizes]
        self.shows, self.bonus = {}, []
        self.seen = [[] for _seat in range(count)]
        self.views = [[[] for _card in range(6)] for _seat in range(count)]

    def draw(self):
        if not self.deck:
            self.deck, self.discards = self.chance.sample(self.discards, len(self.discards)), []
        return self.deck.pop()

    def turn_up(self, card):
        kind, at = card
        if kind == "P":
            letter = self.hands[at][self.place[at]] if self.place[at] < 5 else self.draw()
        else:
            self.green += len(self.piles[at]) == 1
            letter = self.piles[at].pop() if self.piles[at] else self.draw()
        self.shows[card] = letter
        for seat in range(self.count):
            self.seen[seat] += [letter] * (card != ("P", seat))

    def clue(self, giver):
        """One of the better words, on any of the cards that show its letters."""
        cards = {card: c for card, c in self.shows.items() if card != ("P", giver)}
        cards |= {("B", at): letter for at, letter in enumerate(self.bonus[:10])}
        letters = ["".join(c for card, c in cards.items() if card[0] == kind) for kind in "PNB"]
        found = letterjam.clues(self.lexicon, letters[0], neutral=letters[1], bonus=letters[2])
        word = self.chance.choice(found.clues).word
        able = [[card for card in cards if cards[card] == letter] or ["*"] for letter in word]
        return word, [self.chance.choice(some) for some in able]

    def decide(self, seat):
        """The sign of what a player does after a clue about his card, and that card's letter."""
        card, letter = ("P", seat), self.shows["P", seat]
        if self.place[seat] < 5:
            sign = ">"
            self.place[seat] += 1
        else:
            sign = self.chance.choice("++-")
            (self.bonus if sign == "+" else self.discards).append(letter)
            self.seen[seat].append(letter)
            self.views[seat][5] = []
        self.turn_up(card)
        return seat, sign, letter

    def play(self):
        for card in [("P", s) for s in range(self.count)] + [
            ("N", n) for n in range(len(self.piles))
        ]:
            self.turn_up(card)
        yield None
        while givers := [seat for seat in range(self.count) if self.red[seat] or self.green]:
            giver = max(givers, key=lambda seat: self.red[seat] / 2 + self.chance.random())
            word, cards = self.clue(giver)
            if self.red[giver]:
                self.red[giver] -= 1
            else:
                self.green -= 1
            if not any(self.red):
                self.green, self.locked = self.green + self.locked, 0
            bonus = list(self.bonus)
            for card in sorted(set(cards) - {"*"}, reverse=True):
                if card[0] == "B":
                    self.bonus.remove(bonus[card[1]])
                    self.discards.append(bonus[card[1]])
                elif card[0] == "N":
                    self.discards.append(self.shows[card])
                    self.turn_up(card)
            helped = [seat for seat in range(self.count) if ("P", seat) in cards]
            for seat in helped:
                self.views[seat][self.place[seat]].append(view(seat, giver, word, cards))
            decided = [self.decide(seat) for seat in helped if self.chance.random() < 0.8]
            yield giver, word, cards, bonus, decided


def view(seat, giver, word, cards):
    hidden = {} if seat == giver else {"*": "*", ("P", seat): "?"}
    return "".join(hidden.get(card, letter) for letter, card in zip(word, cards, strict=True))


class Typist:
    """One player, who types as little as he can."""

    def __init__(self, umpire, seat):
        self.umpire, self.seat, self.typed = umpire, seat, 0
        self.order = [(seat + step) % umpire.count for step in range(umpire.count)]
        names = ",".join(NAMES[other] for other in self.order)
        self.game = letterjam.follow(umpire.lexicon, players=names)
        self.typed += len(f"lettrier letterjam follow --players {names}\n")

    def send(self, line):
        self.typed += len(line) + 1
        self.game = self.game.send(line)

    def answer(self, word, cards, bonus):
        """Each question, by the number of the choice that spends the right cards."""
        while self.game.question:
            letter = self.game.question.split()[1]
            used = {card for c, card in zip(word, cards, strict=True) if c == letter}
            spent = sorted(
                f"N{at + 1}" if kind == "N" else kind for kind, at in used if kind != "P"
            )
            labels = {f"Neutral {n}": f"N{n}" for n in range(1, 5)}
            labels |= {f"Bonus {n}": "B" for n in range(1, len(bonus) + 1)}
            (line,) = (
                choice.line
                for choice in self.game.choices
                if spent == sorted(code for name, code in labels.items() if name in choice.label)
            )
            self.typed += len("1\n")
            self.game = self.game.send(line)

    def letters(self, cards):
        if letters := "".join(self.umpire.shows[card] for card in cards):
            self.send(letters.lower())
        if self.game.question:  # they spell a command
            self.send(self.game.choices[0].line)

    def note(self, news):
        umpire = self.umpire
        neutral = [card for card in umpire.shows if card[0] == "N"]
        if news is None:
            self.letters([("P", other) for other in self.order[1:]] + neutral)
            return
        giver, word, cards, bonus, decided = news
        line = f"{NAMES[giver]} {view(self.seat, giver, word, cards)}".lower()
        if giver == self.seat:  # he does not always lay a word as advised
            named = {c: f"P{self.order.index(c[1]) + 1}" for c in cards if c[0] == "P"}
            named |= {c: f"{c[0]}{c[1] + 1}" for c in cards if c[0] in "NB"}
            line = " ".join([line, *named.values()])
        self.send(line)
        self.answer(word, cards, bonus)
        self.letters([card for card in neutral if card in cards])
        steps = [
            sign + letter * (sign != ">")
            if seat == self.seat
            else NAMES[seat][0] + sign + umpire.shows["P", seat]
            for seat, sign, letter in decided
        ]
        if steps:
            self.send(" ".join(steps).lower())
