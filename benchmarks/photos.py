"""How well photographs are read: a folder of real ones, or drawn Jarnac positions.

    python -m benchmarks.photos real FOLDER
    python -m benchmarks.photos drawn [--count 300] [--fonts FOLDER]
    python -m benchmarks.photos speed

A folder has its pictures and `truth.jsonl`, whose lines are like
{"file": "table.jpg", "letters": "CARIESNS"}: the letters of all the tiles, in any order.
"""

import argparse
import json
import time
from io import BytesIO
from pathlib import Path
from random import Random

import solver
from benchmarks.positions import boards
from dictionaries.tiles import fonts
from dictionaries.tiles.positions import HARD, MILD, photographed
from solver.jarnac import read_photo
from solver.letters import without

CONDITIONS = {"mild": MILD, "hard": HARD}
_WITH_A_SECOND_BOARD = 0.3


def as_jpeg(image):
    file = BytesIO()
    image.save(file, "JPEG", quality=92)
    return file.getvalue()


def share(count, total):
    return f"{count}/{total} = {count / (total or 1):.1%}"


def measure_real(lexicon, folder):
    """A misread letter is one that is missed and one that is extra, but one wrong letter."""
    truths = [json.loads(line) for line in (folder / "truth.jsonl").read_text().splitlines()]
    right = read = due = nearly_exact = 0
    for truth in truths:
        letters = "".join(tile.letter for tile in read_photo(lexicon, folder / truth["file"]).tiles)
        missed, extra = without(truth["letters"], letters), without(letters, truth["letters"])
        right += len(letters) - len(extra)
        read += len(letters)
        due += len(truth["letters"])
        nearly_exact += max(len(missed), len(extra)) <= 1
        if missed or extra:
            print(f"{truth['file']}: missed {missed or '-'}, extra {extra or '-'}")
    print(f"precision {share(right, read)}, recall {share(right, due)}")
    print(f"at most one wrong letter: {share(nearly_exact, len(truths))}")


def drawn_positions(lexicon, typefaces, conditions, count, seed):
    """Each is a board, a reserve and their photograph."""
    positions = boards(lexicon, 2 * count, range(1, 9), range(1, 8), seed)
    for number in range(count):
        (board, reserve), (facing, _) = next(positions), next(positions)
        random = Random(f"{seed} {conditions} {number}")
        if random.random() > _WITH_A_SECOND_BOARD:
            facing = ()
        image = photographed(random, random.choice(typefaces), board, reserve, conditions, facing)
        yield tuple(board), "".join(sorted(reserve)), as_jpeg(image)


def measure_drawn(lexicon, typefaces, count, seed):
    for name, conditions in CONDITIONS.items():
        boards_exact = exact = sure = sure_and_exact = 0
        for board, reserve, jpeg in drawn_positions(lexicon, typefaces, conditions, count, seed):
            photo = read_photo(lexicon, jpeg)
            is_exact = (photo.board, photo.reserve) == (board, reserve)
            is_sure = not any(tile.doubtful for tile in photo.tiles if tile.line or tile.in_reserve)
            boards_exact += photo.board == board
            exact += is_exact
            sure += is_sure
            sure_and_exact += is_sure and is_exact
        print(f"{name}: boards exact {share(boards_exact, count)}")
        print(f"{name}: positions exact {share(exact, count)}")
        print(f"{name}: wrong, of those with no doubt {share(sure - sure_and_exact, sure)}")
        print(f"{name}: with no doubt, of those that are right {share(sure_and_exact, exact)}")


def measure_speed(lexicon):
    """The processor's time for a full board in 12 megapixels, once the reader is loaded."""
    board, reserve = next(boards(lexicon, 1, [8], [7]))
    jpeg = as_jpeg(photographed(Random(1), None, board, reserve).resize((3000, 4000)))
    times = []
    for _ in range(5):
        start = time.process_time()
        read_photo(lexicon, jpeg)
        times.append(time.process_time() - start)
    print(f"first {times[0]:.2f} s, then {min(times[1:]):.2f} to {max(times[1:]):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    kinds = parser.add_subparsers(dest="kind", required=True)
    kinds.add_parser("real").add_argument("folder", type=Path)
    drawn = kinds.add_parser("drawn")
    drawn.add_argument("--count", type=int, default=300, help="half mild, and half hard")
    drawn.add_argument("--seed", type=int, default=1)
    drawn.add_argument("--fonts", type=Path, default=fonts.DEBIAN_FOLDER)
    kinds.add_parser("speed")
    given = parser.parse_args()
    if given.kind == "real":
        measure_real(solver.open_lexicon(), given.folder)
    elif given.kind == "drawn":
        held_out = fonts.find(fonts.HELD_OUT, given.fonts)
        measure_drawn(solver.open_lexicon(), held_out, given.count // 2, given.seed)
    else:
        measure_speed(solver.open_lexicon())
