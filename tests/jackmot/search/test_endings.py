"""The search of the text gives what the kernel gives."""

from random import Random

from solver.jackmot.search.endings import answers_by_ending, is_an_ending
from solver.jackmot.search.speller import Speller
from solver.lexicon import flags
from solver.lexicon.api import corpus_of, with_house


def test_rows_that_start_with_dots(compiled):
    corpus = corpus_of(with_house(compiled, {"GLORBER": True, "MAISON": False}))
    chance, wanted = Random(1), flags.wanted("jarnac", "all")
    words = chance.sample([word for word in compiled.export() if 6 <= len(word) <= 9], 80)
    patterns = ["***RBER", "*..SON", "...WXYZ", "." * 28 + "ES"]
    for word in words:
        signs = [chance.choice(".*") for _ in range(3)]
        signs += [chance.choice([letter, letter, letter, "."]) for letter in word[3:]]
        patterns += filter(is_an_ending, ["".join(signs)])
    found = {pattern: answers_by_ending(corpus, wanted, pattern) for pattern in patterns}
    walked = Speller(corpus, wanted, "whole").answers(patterns)
    assert {pattern: answers for pattern, answers in found.items() if answers} == walked
    assert len(walked) > 50
