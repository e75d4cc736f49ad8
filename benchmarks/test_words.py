"""The word data: the bands, how many words are defined, and what a verdict costs."""

import gzip
import random
import re
from functools import cache
from pathlib import Path

import pytest

from benchmarks import measuring
from solver.lexicon.api import corpus_of
from solver.lexicon.index.sources import SHIPPED_FOLDER
from solver.lexicon.verdicts import definitions, wiktionnaire
from solver.lexicon.verdicts.glosses import cleaned
from solver.lexicon.verdicts.inflection import regular_forms
from solver.lexicon.verdicts.senses import Sought

SAMPLE = Path(__file__).with_name("standing_sample.txt")
SENSES = Path(__file__).with_name("senses_sample.txt")
FLAWED = re.compile(r"[{}|]|\[\[|\]\]|https?:|&\w+;|\(\s*\)|^(ou|et)\b|^[,.:;]|\s[,.](\s|$)")


def test_bands(figure, compiled):
    playable, sure = set(compiled.export()), set(compiled.export(vocabulary="sure"))
    with gzip.open(f"{SHIPPED_FOLDER}/attested.txt.gz", "rt", encoding="utf-8") as file:
        rows = [line.split("\t") for line in file if not line.startswith("#")]
    attested = {w for head, parts, _ in rows for part in parts for w in regular_forms(head, part)}
    bands = {"sure": sure, "probable": playable - sure, "attested": attested - playable}
    for line in SAMPLE.read_text().splitlines()[2:]:
        name, *sample = line.split()
        assert {word.rstrip("*") for word in sample} <= bands[name]
        short = sum(3 <= len(word) <= 9 for word in bands[name])
        figure(
            f"{name.capitalize()} words",
            f"{len(bands[name]):,}, of which {short:,} have 3 to 9 letters; "
            f"{line.count('*')} of {len(sample)} labelled good",
        )


def test_definitions(figure, compiled):
    grammar = corpus_of(compiled).grammar
    is_defined = cache(lambda lemma: bool(definitions.definition(grammar, Sought(lemma)).senses))
    defined = {
        word
        for word in compiled.export()
        if any(is_defined(lemma.spelling) for lemma in grammar.senses(word))
    }
    for vocabulary, target in (("known", 0.98), ("all", None)):
        words = compiled.export(vocabulary=vocabulary)
        share = len(defined.intersection(words)) / len(words)
        goal = (f"≥ {target:.0%}", share >= target) if target else ()
        figure(f"Words with a clean definition, vocabulary `{vocabulary}`", f"{share:.1%}", *goal)


def test_first_senses(figure, compiled):
    labelled = " ".join(SENSES.read_text().splitlines()[2:]).split()
    drawn = random.Random(2026).sample(compiled.export(vocabulary="known"), 100)
    assert [word.rstrip("*") for word in labelled] == drawn, "the sample must be labelled again"
    good = sum(word.endswith("*") for word in labelled)
    figure("First sense is an everyday one, model-labelled", f"{good} of 100", "≥ 90", good >= 90)


def test_glosses(figure):
    with gzip.open(wiktionnaire.glosses_path(), "rt", encoding="utf-8") as file:
        raw = [g for line in file for g in line.rstrip("\n").partition("\t")[2].split(" | ")]
    clean = list(map(cleaned, raw))
    before, after = (sum(bool(FLAWED.search(g)) for g in glosses) for glosses in (raw, clean))
    figure(
        f"Markup or a stump, by pattern, in all {len(raw):,} glosses",
        f"{before:,} before cleaning, {after:,} after; {clean.count(''):,} are dropped",
    )


@pytest.mark.parametrize("asked", ["check clef", "check chevals", "check legos", "check carte"])
def test_a_verdict(benchmark, figure, asked):
    ratio, said = measuring.over_click(benchmark, measuring.lettrier(*asked.split()))
    figure(f"`{asked}`, whole process", said, "≤ 1.5 ×", ratio <= 1.5)
