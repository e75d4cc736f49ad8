"""Love Letter played with real cards, sharing no code with the solver.

All chance goes through `pick`, so that one turn can be sampled, or run in every possible way.
"""

import random
from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import permutations

ORDER = "espionne garde pretre baron servante prince chancelier roi comtesse princesse"
ZMAN = dict(zip(ORDER.split(), (2, 6, 2, 2, 2, 2, 2, 1, 1, 1), strict=True))
CLASSIC = {c: n for c, n in (ZMAN | {"garde": 5}).items() if c not in ("espionne", "chancelier")}
DECKS = {"classic": CLASSIC, "zman": ZMAN}
NAMES = ("me", "Léa", "Paul", "Zoé", "Max", "Eve")


@dataclass(frozen=True)
class World:
    edition: str
    hands: tuple
    """By seat; None when out."""
    pile: tuple
    """The cards not dealt yet, sorted. One of them is the card set aside."""
    under: tuple = ()
    """What Chanceliers put under the pile."""
    discards: tuple = ()
    safe: frozenset = frozenset()
    seat: int = 0

    @property
    def alive(self):
        return [seat for seat, card in enumerate(self.hands) if card]

    @property
    def left(self):
        return len(self.pile) - 1 + len(self.under)

    @property
    def over(self):
        return len(self.alive) == 1 or not self.left

    def value(self, card):
        return list(DECKS[self.edition]).index(card) + (self.edition == "classic")

    def winners(self):
        def strength(seat):
            discards = sum(self.value(card) for by, card in self.discards if by == seat)
            return self.value(self.hands[seat]), discards * (self.edition == "classic")

        best = max(map(strength, self.alive))
        return [NAMES[seat] for seat in self.alive if strength(seat) == best]


def deal(edition, players, first, pick):
    pile = sorted(Counter(DECKS[edition]).elements())
    cards = []
    for _ in range(players + 3 * (players == 2)):
        cards.append(pick(pile))
        pile.remove(cards[-1])
    lines = [f"edition {edition}", "players " + " ".join(NAMES[:players]), f"hand {cards[0]}"]
    lines += ["faceup " + " ".join(cards[2:])] * (players == 2)
    return World(edition, tuple(cards[:players]), tuple(pile), seat=first), lines


def turn(world, aim, pick, my_play=None, like=None):
    """The world after one turn, and its log. `aim` settles targets and guesses, blindly.

    To save time, it is given up as soon as its log cannot be `like` these lines.
    """
    hands, pile, under = list(world.hands), list(world.pile), list(world.under)
    seat, safe, discards = world.seat, set(world.safe) - {world.seat}, list(world.discards)

    def draw():
        if len(pile) == 1 and under:
            return under.pop(0)
        pile.remove(card := pick(pile))
        return card

    def discard(who):
        discards.append((who, card := hands[who]))
        hands[who] = None
        return card

    two = [hands[seat], draw()]
    lines = [f"me draws {two[1]}"] * (seat == 0)
    if like and lines and lines[0] != like[0]:
        return None, []
    if "comtesse" in two and ("roi" in two or "prince" in two):
        card = "comtesse"
    else:
        card = my_play.card if my_play else pick([card for card in two if card != "princesse"])
    if like and not my_play and card != like[-1].split()[1]:
        return None, []
    two.remove(card)
    hands[seat] = two[0]
    discards.append((seat, card))
    targets = [other for other in world.alive if other != seat and other not in safe]
    targets += [seat] * (card == "prince")
    words = [NAMES[seat], card]
    if card == "servante":
        safe.add(seat)
    elif card == "chancelier" and world.left > 1:
        drawn = [draw() for _ in range(min(2, world.left - 1))]
        hands[seat], *buried = pick(list(permutations([hands[seat], *drawn])))
        under += buried
        words += ["draws", *drawn, "under", *buried] * (seat == 0)
    elif card in ("garde", "pretre", "baron", "prince", "roi") and targets:
        target = NAMES.index(my_play.target) if my_play else targets[aim % len(targets)]
        words.append(NAMES[target])
        if card == "garde":
            guesses = [guess for guess in DECKS[world.edition] if guess != "garde"]
            guess = my_play.guess if my_play else guesses[aim // 60 % len(guesses)]
            words += [discard(target), "hit"] if hands[target] == guess else [guess, "miss"]
        elif card == "pretre":
            words += ["sees", hands[target]] * (seat == 0)
        elif card == "baron" and hands[seat] == hands[target]:
            words.append("tie")
        elif card == "baron":
            loser, winner = sorted((seat, target), key=lambda who: world.value(hands[who]))
            words += [NAMES[loser], "out", discard(loser), *["sees", hands[winner]] * (loser == 0)]
        elif card == "prince":
            words += ["discards", discard(target)]
            if words[-1] != "princesse":
                hands[target] = draw()
                words += ["draws", hands[0]] * (target == 0)
        else:
            hands[seat], hands[target] = hands[target], hands[seat]
            words += ["gets", hands[0]] * (0 in (seat, target))
    seats = [*range(seat + 1, len(hands)), *range(seat + 1)]
    following = next(other for other in seats if hands[other])
    cards = (tuple(hands), tuple(pile or [None]), tuple(under), tuple(discards))
    return World(world.edition, *cards, frozenset(safe), following), [*lines, " ".join(words)]


def every_way(run):
    """Each result of `run(pick)`, with its chance."""
    paths = [[]]
    while paths:
        path, taken, ways, out_of = paths.pop(), [], 1, 1

        def pick(options, path=path, taken=taken):
            nonlocal ways, out_of
            if len(taken) < len(path):
                choice = path[len(taken)]
            else:
                choice, *others = dict.fromkeys(options)
                paths.extend([*taken, other] for other in others)
            ways, out_of = ways * options.count(choice), out_of * len(options)
            taken.append(choice)
            return choice

        yield run(pick), Fraction(ways, out_of)


def simulated(edition, players, seed):
    """A whole round: after the deal and each turn, the world, the turn's aim, and the log."""
    chance = random.Random(f"{edition} {players} {seed}")
    world, log = deal(edition, players, chance.randrange(players), chance.choice)
    yield world, None, log
    while not world.over:
        world, lines = turn(world, aim := chance.randrange(10_000), chance.choice)
        log = [*log, *lines]
        yield world, aim, log


def enumerated(edition, players, seed):
    """The same round: each log, with every world that gives that very log and its chance."""
    worlds, before = Counter(), []
    for truth, aim, log in simulated(edition, players, seed):
        if before:
            worlds, earlier, seen = Counter(), worlds, log[len(before) :]
            for world, chance in earlier.items():
                for (after, lines), share in every_way(partial(turn, world, aim, like=seen)):
                    if lines == seen:
                        worlds[after] += chance * share
        else:
            worlds = _deals(truth)
        before = log
        yield log, worlds


def _deals(truth):
    """Every deal that gives me the same card, and lays the same cards face up."""
    pool = [*truth.pile, *truth.hands[1:]]

    def others(pick):
        pile, hands = sorted(pool), [truth.hands[0]]
        for _ in truth.hands[1:]:
            hands.append(pick(pile))
            pile.remove(hands[-1])
        return replace(truth, hands=tuple(hands), pile=tuple(pile))

    return Counter(dict(every_way(others)))
