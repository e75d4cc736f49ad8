import random

import pytest

import solver


@pytest.fixture(scope="session")
def toy_words():
    """Few letters, so that words overlap in every way, and runs that overflow small counters."""
    rng = random.Random(7)
    words = {"".join(rng.choices("AEKRS", k=rng.randint(2, 9))) for _ in range(900)}
    return sorted(words | {"E" * size for size in (3, 15, 16, 19, 32)} | {"EEEF"})


@pytest.fixture(scope="session", params=["interpreted", "compiled"])
def toy(request, toy_words, tmp_path_factory, compiled):
    path = tmp_path_factory.mktemp("toy") / "toy.txt"
    path.write_text("\n".join(toy_words))
    return solver.open_lexicon(path, engine=request.param)


@pytest.fixture(scope="session")
def french(compiled):
    return compiled.export()


@pytest.fixture
def small_list(tmp_path):
    path = tmp_path / "small.txt"
    path.write_text("chat\nchats\nniche\nchien\nzut\nbrossent\nglorb\n")
    return path
