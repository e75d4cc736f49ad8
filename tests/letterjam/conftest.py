import pytest

import solver
from solver.lexicon.api import corpus_of

FEW_LETTERS = "AEILMRST"


@pytest.fixture(scope="session")
def small_list(compiled, tmp_path_factory):
    """Short words over few letters, of every rarity: dense enough for views to be ambiguous."""
    corpus = corpus_of(compiled)
    ids = corpus.within(FEW_LETTERS * 4, 1, longest=6)
    words = [corpus.word(index) for index in sorted(ids) if index % 3 or corpus.flags[index] & 16]
    path = tmp_path_factory.mktemp("letterjam") / "small.txt"
    path.write_text("\n".join(words))
    return path


@pytest.fixture(scope="session", params=["interpreted", "compiled"])
def small(request, small_list):
    return solver.open_lexicon(small_list, engine=request.param)


@pytest.fixture
def jam(lettrier):
    """Runs `lettrier letterjam` with a line of arguments, apart by spaces, and any others."""
    return lambda line, *more: lettrier("letterjam", *line.split(), *more)
