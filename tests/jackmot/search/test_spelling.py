"""The kernels, against a scan of the words."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, jackmot
from solver.jackmot.search import speller as spelling
from solver.jackmot.search.speller import Speller
from solver.lexicon import flags
from solver.lexicon.api import corpus_of

patterns = st.text("AERST..*", min_size=2, max_size=6).filter(lambda text: text.count("*") <= 3)


@pytest.mark.parametrize("reading", ["whole", "part"])
@given(asked=st.lists(patterns, max_size=6))
def test_each_filling_gets_its_commonest_word(small, few_words, reading, asked):
    corpus = corpus_of(small)
    speller = Speller(corpus, flags.ANY, reading)
    answers = speller.answers(asked)
    for pattern in asked:
        groups = pattern.replace("*", "(.)")
        expression = re.compile(f"^{groups}$" if reading == "whole" else f"(?={groups})")
        best = {}
        for word in few_words:
            index = corpus.id_of(word)
            rank = len(word) == len(pattern), corpus.familiarity[index], -index, word
            for hit in expression.finditer(word):
                best[hit.groups()] = max(best.get(hit.groups(), rank), rank)
        found = [speller.spelled(pattern, answers[pattern], t) for t in answers.get(pattern, ())]
        fillings = {re.fullmatch(groups, s.letters).groups(): s.word for s in found}
        assert fillings == {tied: rank[-1] for tied, rank in best.items()}


def test_more_answers_than_the_first_buffer_holds(lexicon):
    answers = Speller(corpus_of(lexicon), flags.ANY, "whole").answers(["***...", "..***"])
    assert len(answers["***..."]) == len({word[:3] for word in lexicon.match("??????")})
    assert len(answers["..***"]) == len({word[2:] for word in lexicon.match("?????")})
    assert sum(map(len, answers.values())) > 2100


def test_more_rows_than_one_batch(small, few_words, monkeypatch):
    monkeypatch.setattr(spelling, "_BATCH", 50)
    answers = Speller(corpus_of(small), flags.ANY, "whole").answers([*few_words, "ZZ", "E" * 33])
    assert set(answers) == set(few_words)


def test_a_row_of_dots_costs_a_walk_and_no_more(compiled, monkeypatch):
    monkeypatch.setitem(spelling._STEPS, "whole", 2_000_000)  # against 26 ** 12 fillings
    advice = jackmot.place(compiled, "... ... ...", "/...")
    assert len(advice.placements[0].rows[0].word) == 12


@pytest.mark.parametrize("reading", ["whole", "part"])
def test_a_search_past_its_budget_is_refused_not_cut_short(small, monkeypatch, reading):
    monkeypatch.setitem(spelling._STEPS, reading, 100)
    with pytest.raises(InputError, match="too many dots"):
        jackmot.place(small, ".. ..", "..", spelling=reading)
