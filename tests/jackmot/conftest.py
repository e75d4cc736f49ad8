import pytest

import solver


@pytest.fixture(scope="session")
def few_words(compiled):
    """Short everyday words of a few letters: they cross often, and brute force can scan them."""
    words = compiled.export(vocabulary="everyday")
    return [word for word in words if len(word) <= 7 and set(word) <= set("AEINRSTU")]


@pytest.fixture(scope="session", params=["interpreted", "compiled"])
def small(request, few_words, tmp_path_factory):
    """A lexicon of those words, under each engine in turn."""
    path = tmp_path_factory.mktemp("jackmot") / "few.txt"
    path.write_text("\n".join(few_words))
    return solver.open_lexicon(path, engine=request.param)
