"""The expert of release 024d698 as a player. It runs in its own process, on our words."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

from benchmarks.installs import unpack_release
from solver.jarnac.rules import moves
from solver.lexicon import flags
from solver.lexicon.api import corpus_of

_EXPERT = """
import dataclasses, json, sys, time
import solver
from benchmarks.jarnac_games import play_game
from solver.jarnac import computer
from solver.jarnac.game import Game, Side
from solver.lexicon.facade import corpus_of

lexicon = solver.open_lexicon("./words.txt", engine="compiled")
for line in sys.stdin:
    asked = json.loads(line)
    if "games" in asked:
        start = time.process_time()
        for seed in range(asked["games"]):
            play_game(lexicon, seed)
        answer = time.process_time() - start
    else:
        asked["sides"] = tuple(Side(tuple(board), *rest) for board, *rest in asked["sides"])
        move = computer.choose(corpus_of(lexicon), Game(**asked), "expert")
        answer = type(move).__name__, dataclasses.astuple(move)
    print(json.dumps(answer), flush=True)
"""


class Expert:
    def __init__(self, process):
        self._process = process

    def _ask(self, **asked):
        print(json.dumps(asked), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def __call__(self, _corpus, game):
        facts = ("turn", "number", "expects", "may_steal", "new_words", "played")
        sides = [(side.board, side.reserve, side.opened) for side in game.sides]
        kind, fields = self._ask(sides=sides, **{fact: getattr(game, fact) for fact in facts})
        if kind == "Theft":
            return moves.Theft(tuple(moves.Lay(*lay) for lay in fields[0]))
        return getattr(moves, kind)(*fields)

    def seconds_for(self, games):
        """The CPU time of so many games against itself."""
        return self._ask(games=games)


@contextmanager
def released_expert(lexicon, folder):
    unpack_release(folder)
    corpus, wanted = corpus_of(lexicon), flags.volunteered("jarnac", "all", family=False)
    words = [
        corpus.word(index) for index, marks in enumerate(corpus.flags) if marks & wanted == wanted
    ]
    (folder / "words.txt").write_text("\n".join(words))
    apart = os.environ | {"PYTHONPATH": str(folder), "LETTRIER_CACHE": str(folder / "cache")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", _EXPERT], cwd=folder, env=apart, **pipes) as child:
        yield Expert(child)
