"""JackMot by brute force, sharing no code with the solver, and seeded games played with it."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import product
from string import ascii_uppercase

STEPS = {"across": (0, 1), "down": (1, 0)}
SIZES = {"facile": (1, 2), "normal": (1, 2, 3), "difficile": (1, 3)}


class Words:
    """The strings that a row may be: words, or with `part`, every piece of one."""

    def __init__(self, words, spelling="whole"):
        if spelling == "part":
            words = {w[i:j] for w in words for i in range(len(w)) for j in range(i + 2, len(w) + 1)}
        self.all = set(words)
        by_length = defaultdict(list)
        for word in sorted(self.all):
            by_length[len(word)].append(word)
        self._lines = {length: "\n".join(found) for length, found in by_length.items()}
        self._seen = {}

    def fitting(self, pattern):
        if "." not in pattern:
            return [pattern] if pattern in self.all else []
        if pattern not in self._seen:
            self._seen[pattern] = re.findall(pattern, self._lines.get(len(pattern), ""))
        return self._seen[pattern]


def fillings(letters):
    return map("".join, product(*(ascii_uppercase if c == "." else c for c in letters)))


@dataclass
class Game:
    words: Words
    crossing: str = "both"
    mode: str = "normal"
    cells: dict = field(default_factory=dict)  # cell: (letters, fruit)
    markers: dict = field(default_factory=dict)  # a row's cells: (colour, "suite" or "jackmot")

    def line(self, cell, direction):
        """The cells of the row through a cell, which counts as filled."""
        down, right = STEPS[direction]
        line = [cell]
        while (before := (line[0][0] - down, line[0][1] - right)) in self.cells:
            line.insert(0, before)
        while (after := (line[-1][0] + down, line[-1][1] + right)) in self.cells:
            line.append(after)
        return tuple(line)

    def border(self):
        steps = ((0, 1), (0, -1), (1, 0), (-1, 0))
        return sorted({(r + dr, c + dc) for r, c in self.cells for dr, dc in steps} - {*self.cells})

    def spell(self, line, letters):
        return "".join(self.cells[at][0] if at in self.cells else letters for at in line)

    def markers_in(self, line):
        return {row: marker for row, marker in self.markers.items() if set(row) <= set(line)}

    def open_lines(self, cell):
        """The rows that a card there would be in; none if one of them is locked."""
        lines = {way: line for way in STEPS if len(line := self.line(cell, way)) > 1}
        kinds = [kind for line in lines.values() for _, kind in self.markers_in(line).values()]
        return {} if "jackmot" in kinds else lines

    def readings(self, cell, letters):
        """Every set of directions whose rows can be words at once, if that makes a lawful move."""
        lines = self.open_lines(cell)
        found = set()
        for filled in fillings(letters):
            good = [w for w, line in lines.items() if self.words.fitting(self.spell(line, filled))]
            if good and (len(good) == len(lines) or self.crossing == "one"):
                found.add(tuple(good))
        return found

    def placements(self, hand):
        """(card, face, row, column) for a hand of (green, pink) faces."""
        unplayed = {"facile": "pink", "difficile": "green"}.get(self.mode)
        return {
            (number, side, *cell)
            for number, card in enumerate(hand, 1)
            for side, (letters, _fruit) in zip(("green", "pink"), card, strict=True)
            for cell in self.border()
            if side != unplayed and self.readings(cell, letters)
        }

    def four_alike(self, line, cell, fruit):
        fruits = [self.cells[at][1] if at != cell else fruit for at in line]
        windows = (i for i in range(len(line) - 3) if cell in line[i : i + 4])
        return fruit is not None and any(fruits[i : i + 4] == [fruit] * 4 for i in windows)

    def count(self, value):
        return sum(value in marker for marker in self.markers.values())

    def after(self, cell, face, colour, directions):
        """The game after a move whose rows are words in these directions, and their outcomes."""
        game = Game(self.words, self.crossing, self.mode, self.cells | {cell: face})
        game.markers = dict(self.markers)
        outcomes = dict.fromkeys(directions, "word")
        new = []
        for way, line in self.open_lines(cell).items():
            owners = {game.markers.pop(row)[0] for row in self.markers_in(line)}
            if way not in directions:
                if len(owners) == 1:
                    game.markers[line] = owners.pop(), "suite"
            elif self.four_alike(line, cell, face[1]):
                game.markers[line], outcomes[way] = (colour, "jackmot"), "jackmot"
            elif owners:
                game.markers[line] = colour, "suite"
                outcomes[way] = "word" if owners == {colour} else "takeover"
            elif len(line) >= 4:
                new.append((way, line))
        for way, line in new:
            if game.count("suite") < 7:
                game.markers[line], outcomes[way] = (colour, "suite"), "suite"
        return game, outcomes

    def faces(self, line, cell, size):
        start = len(self.spell(line[: line.index(cell)], ""))
        return {w[start : start + size] for w in self.words.fitting(self.spell(line, "." * size))}

    def threats(self, colour):
        """(code, direction, cell) for each marker that some card would earn the other colour."""
        found = set()
        for cell in self.border():
            lines = self.open_lines(cell)
            for way, line in lines.items():
                bound = lines.values() if self.crossing == "both" else [line]
                if len(line) < 4 or not any(
                    set.intersection(*(self.faces(other, cell, size) for other in bound))
                    for size in SIZES[self.mode]
                ):
                    continue
                owners = [owner for owner, _kind in self.markers_in(line).values()]
                fruits = {self.cells[at][1] for at in line if at != cell}
                codes = {
                    "open_fruits": any(self.four_alike(line, cell, fruit) for fruit in fruits),
                    "open_suite": colour in owners,
                    "open_row": not owners and self.count("suite") < 7,
                }
                found |= {(code, way, cell) for code, holds in codes.items() if holds}
        return found

    def from_one(self):
        """The same game, moved so that its rows and columns count from 1."""
        top, left = map(min, zip(*self.cells, strict=True))

        def moved(cell):
            return cell[0] - top + 1, cell[1] - left + 1

        cells = {moved(cell): face for cell, face in self.cells.items()}
        markers = {tuple(map(moved, row)): marker for row, marker in self.markers.items()}
        return Game(self.words, self.crossing, self.mode, cells, markers)

    def text(self):
        height, width = map(max, zip(*self.cells, strict=True))
        lines = [
            " ".join(typed(self.cells.get((r, c), ("-", None))) for c in range(1, width + 1))
            for r in range(1, height + 1)
        ]
        for row in sorted({self.line(cell, way) for cell in self.cells for way in STEPS}):
            if len(row) >= 4:
                owner, kind = self.markers.get(row, ("nobody", "suite"))
                way = "across" if row[0][0] == row[1][0] else "down"
                lines.append(f"{owner} {kind}: {row[0][0]},{row[0][1]} {way}")
        return "\n".join(lines)


def typed(face):
    return ":".join(filter(None, face))


def typed_hand(hand):
    return " ".join("/".join(map(typed, card)) for card in hand)


class Dealer:
    """Cards cut from words, so that they are about as easy to play as the box's."""

    def __init__(self, seed, words, dots=0.15, fruits=(*["kiwi"] * 5, "poire", None)):
        self.random = random.Random(seed)
        self.words = [word for word in words if len(word) > 2]
        self.dots, self.fruits = dots, fruits

    def face(self, sizes):
        word, size = self.random.choice(self.words), self.random.choice(sizes)
        start = self.random.randrange(len(word) - size + 1)
        letters = list(word[start : start + size])
        for _ in range(2):
            if self.random.random() < self.dots / 2:
                letters[self.random.randrange(size)] = "."
        return "".join(letters), self.random.choice(self.fruits)

    def hand(self):
        return [(self.face((1, 2)), self.face((1, 3))) for _ in range(4)]

    def move(self, game):
        """A lawful (cell, face, directions), mostly one that makes a long row; or None."""
        for _ in range(60):
            face = self.face(SIZES[game.mode])
            moves = [
                (cell, face, max(sorted(readings), key=len))
                for cell in game.border()
                if (readings := game.readings(cell, face[0]))
            ]
            weights = [4 ** sum(len(game.line(cell, w)) for w in ways) for cell, _, ways in moves]
            if moves and (max(weights) > 16 or self.random.random() < 0.4):
                return self.random.choices(moves, weights)[0]
        return None

    def grown(self, game, cards):
        game.cells = {(1, 1): self.face((1,))}
        while len(game.cells) < cards and (move := self.move(game)):
            cell, face, directions = move
            colour = self.random.choice(("white", "black"))
            game = game.after(cell, face, colour, directions)[0].from_one()
        return game
