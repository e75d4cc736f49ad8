"""Run as a module: answers as a phone's browser would, fetching each part when it is missed."""

import json
import sys
from pathlib import Path

ABSENT = ("marisa_trie", "numba", "numpy", "filelock", "mmap", "fcntl")


def answers():
    from solver import jackmot, jarnac, letterjam
    from solver.lexicon.api import with_house

    house = {"glorb": True, "niche": False}
    entries = ("brossent", "paris", "ortographe", "porte-clés", "est")
    return {
        "steal": lambda fr: jarnac.steal(fr, ["CARIES", "SORBETS"], "SN").as_json(),
        "accepted": lambda fr: [word in fr for word in ("chien", "chein", "a-b", "", "é?")],
        "verdicts": lambda fr: [fr.check(entry).as_json() for entry in entries],
        "house": lambda fr: [with_house(fr, house).words(rack) for rack in ("glorb", "chien")],
        "patterns": lambda fr: [with_house(fr, house).match(p) for p in ("gl?r?", "*orb")],
        "heavy": lambda fr: fr.words("AEIRSTNLOUCEMP??", min_length=15),
        "placed": lambda fr: jackmot.place(fr, jackmot.start("MA:kiwi").text, "IS:kiwi").as_json(),
        "clues": lambda fr: letterjam.clues(fr, "A,R,T", neutral="ES", limit=3).as_json(),
    }


def main(host):
    sys.modules.update(dict.fromkeys(ABSENT))
    import _thread

    del _thread.start_new_thread, _thread.start_new

    import solver
    from solver.lexicon.index.parts import MissingSectionError
    from solver.lexicon.index.sources import hand_over

    hand_over(held := {})
    lexicon, found, fetched = solver.Lexicon(), {}, {}
    for name, ask in answers().items():
        fetched[name] = []
        while name not in found:
            try:
                found[name] = ask(lexicon)
            except MissingSectionError as missing:
                if missing.section in held:
                    raise
                held[missing.section] = Path(host, missing.section).read_bytes()
                fetched[name].append(missing.section)
    print(json.dumps([found, fetched]))


if __name__ == "__main__":
    main(sys.argv[1])
