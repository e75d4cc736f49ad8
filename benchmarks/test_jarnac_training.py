"""A training position must come quickly where nothing is compiled, as on a phone."""

import time
from statistics import quantiles

from solver import open_lexicon
from solver.jarnac import best_coup, train

POSITIONS = 60  # of each grade


def test_a_new_position_interpreted(figure):
    lexicon = open_lexicon(engine="interpreted")
    taken = []
    without = 0
    for grade in range(1, 6):
        for seed in range(POSITIONS):
            start = time.process_time()
            position = train(lexicon, seed=seed, grade=grade).as_json()["position"]
            taken.append(1000 * (time.process_time() - start))
            if not best_coup(lexicon, position["board"], position["reserve"]):
                without += 1
    cuts = quantiles(taken, n=100)
    measured = (
        f"{cuts[49]:.0f} ms of CPU; 99th percentile {cuts[98]:.0f} ms; "
        f"{without / len(taken):.0%} have no Jarnac"
    )
    figure(f"`jarnac.train`, a new position, interpreted, {len(taken)} of all grades", measured)
