"""The baseline for JackMot: a regular-expression scan of the word list for each row to test.

It is given every easy advantage: the list is one string, already cut down to the vocabulary, each
expression starts with a literal that `re` can skip to, and none is scanned twice. It only finds
the lawful placements: it neither ranks them nor looks for threats.
"""

import re


def scanned_placements(game, hand, lists):
    """(card, face, row, column), from `lists(length)`: words, each between two line feeds."""
    scanned = {}

    def faces_fitting(line, cell, letters):
        pattern = game.spell(line, letters)
        if pattern not in scanned:
            scanned[pattern] = re.findall(f"\n({pattern})(?=\n)", lists(len(pattern)))
        start = len(game.spell(line[: line.index(cell)], ""))
        return {word[start : start + len(letters)] for word in scanned[pattern]}

    found = set()
    for cell in game.border():
        lines = game.open_lines(cell).values()
        for number, card in enumerate(hand, 1):
            for side, (letters, _fruit) in zip(("green", "pink"), card, strict=True):
                faces = None
                for line in lines:
                    fitting = faces_fitting(line, cell, letters)
                    if not (faces := fitting if faces is None else faces & fitting):
                        break
                if faces:
                    found.add((number, side, *cell))
    return found
