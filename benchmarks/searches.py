"""A script for any version: reads the names of searches, and prints the time that each takes."""

import random
import sys
import time

NAMES = ("words", "blanks", "match", "coup", "clue", "final word", "JackMot", "check", "slip", "in")


def searches(engine):
    import solver
    from solver import jackmot, jarnac, letterjam

    fr, rng = solver.open_lexicon(engine=engine), random.Random(1)
    tiles = "EEEEEEAAAAIIIRRRSSSNNNTTTOOULLCCDMPGBFHV"
    many = 30 if engine == "compiled" else 3
    racks = ["".join(rng.sample(tiles, 10)) for _ in range(10 * many)]
    words = [
        "MAISON",
        "BROSSENT",
        "ZUT",
        "CARIES",
        "PLUMES",
        "ORTHOGRAPHE",
        "ETE",
        "RAT",
        "SORBETS",
        "CHIEN",
    ]
    board, table = words[3:5] + words[7:], "- - B\nMA IS O.\n- - N\n- - -\nR. IS ON"
    return {
        "words": lambda: [fr.words(rack) for rack in racks],
        "blanks": lambda: [fr.words(rack[:5] + "??") for rack in racks[::5]],
        "match": lambda: [fr.match(f"?{rack[0]}??{rack[1]}??") for rack in racks[::2]],
        "coup": lambda: [jarnac.best_coup(fr, board, rack[:7]) for rack in racks],
        "clue": lambda: [
            letterjam.clues(fr, ",".join(rack[:3]), neutral=rack[3:5]) for rack in racks[::10]
        ],
        "final word": lambda: [
            letterjam.final_words(fr, " ".join(rack[:5]), bonus=rack[5:7]) for rack in racks[::10]
        ],
        "JackMot": lambda: [jackmot.place(fr, table, "S E/ENT R.") for _ in range(many)],
        "check": lambda: [fr.check(word) for word in words * 100],
        "slip": lambda: [fr.check(f"{word}K") for word in words * many],
        "in": lambda: [word in fr for word in (words + racks[:10]) * 500],
    }


if __name__ == "__main__":
    by_name = searches(sys.argv[1])
    for line in sys.stdin:
        start = time.process_time()
        by_name[line.strip()]()
        print(time.process_time() - start, flush=True)
