"""Turns the shipped word data into the entries of the lexicon named "fr"."""

from collections import defaultdict
from math import inf

from solver.i18n import _
from solver.letters import MOST_LETTERS, SHORTEST_WORD, fold
from solver.lexicon import flags
from solver.lexicon.index import familiarity
from solver.lexicon.index.compiler import compile_words
from solver.lexicon.index.evidence import Evidence, Finding, rows
from solver.lexicon.index.image import Sections
from solver.lexicon.index.lemma_lines import SURE_SIGN, Kinds, forms_in, parts, playable_parts
from solver.lexicon.index.lemmas import lemma_sections
from solver.lexicon.index.traits import traits_of
from solver.progress import Advance, task

_LACKING = {"equivocal": 0, "adult": flags.FAMILY, "offensive": flags.FAMILY | flags.DECENT}
"""The flags that a lemma lacks, by its level in the register."""

# Shares of the time that compiling takes, for the progress bar.
_TIME_READING = 0.1
_TIME_JUDGING = 0.25
_TIME_COMPILING = 0.6
_LEMMAS_PER_ADVANCE = 4096


def _folded(spellings: set[str]) -> list[str]:
    return fold(" ".join(spellings).replace("’", "'")).split()


class _Entries:
    """Every folded form, with what all its readings add up to."""

    def __init__(self, evidence: Evidence, lacking: dict[str, int]) -> None:
        self._evidence = evidence
        self._lacked_by_form = {
            name.removesuffix(":form") + plural: bits
            for name, bits in lacking.items()
            if name.endswith(":form")
            for plural in ("", "s")
        }
        self._marks: dict[str, int] = defaultdict(int)
        self._familiarity: dict[str, int] = defaultdict(int)
        self._innocent: dict[str, float] = {}  # the Zipf value of its commonest innocent sense
        # The Zipf value of each offensive or adult sense, and the flags that it lacks.
        self._unfit: dict[str, list[tuple[float, int]]] = defaultdict(list)

    def add(self, kinds: Kinds, found: Finding, lacked_by_lemma: int) -> None:
        for kind, forms in kinds.items():
            for form, word in zip(forms, _folded(forms), strict=True):
                lacking = self._lacked_by_form.get(form, lacked_by_lemma)
                is_sure = found.is_sure and form not in found.doubted
                self._marks[word] |= flags.BY_KIND[kind]
                if is_sure:
                    self._marks[word] |= flags.SURE
                known = self._evidence.familiarity_of(form, kind, found.zipf)
                if not is_sure or lacking & flags.DECENT:
                    known = min(known, familiarity.KNOWN_FROM - 1)
                self._familiarity[word] = max(known, self._familiarity[word])
                if lacking:
                    self._unfit[word].append((familiarity.of_sense(found.zipf, kind), lacking))
                elif found.zipf and kind != "literary":
                    sense = familiarity.of_sense(found.zipf, kind)
                    self._innocent[word] = max(sense, self._innocent.get(word, sense))

    def _lacking(self, word: str) -> int:
        """The flags that a word lacks: none, if its usual sense is innocent."""
        innocent = self._innocent.get(word, -inf)
        if innocent >= familiarity.EVERYDAY_ZIPF:
            return 0
        return max((bits for zipf, bits in self._unfit[word] if zipf >= innocent), default=0)

    def traits(self) -> dict[str, int]:
        traits = {}
        for word, marks in self._marks.items():
            if SHORTEST_WORD <= len(word) <= MOST_LETTERS:
                known = self._familiarity[word]
                lacking = self._lacking(word) if word in self._unfit else 0
                if lacking & flags.DECENT:
                    known = min(known, familiarity.KNOWN_FROM - 1)
                marks &= flags.by_length(len(word)) | flags.SURE
                marks |= (flags.DECENT | flags.FAMILY) & ~lacking
                marks |= familiarity.rarity_flags(known)
                traits[word] = traits_of(known, marks)
        return traits


def _kinds(fields: list[str]) -> Kinds:
    split = (field.partition(":") for field in fields)
    return {kind: set(forms.split()) for kind, _colon, forms in split}


def compile_shipped(folder: str) -> Sections:
    """The sections that any lexicon has, those of `lemma_sections`, and `unfit`."""
    with task(_("Preparing the lexicon, this time only")) as advance:
        return _compile(folder, advance)


def _listing(all_kinds: list[Kinds]) -> dict[str, list[int]]:
    """For each folded entry, the numbers of the lemmas that have it among their forms."""
    listing = defaultdict(list)
    for number, kinds in enumerate(all_kinds):
        for word in set(_folded(forms_in(kinds))):
            listing[word].append(number)
    return listing


def _evidence(folder: str, all_kinds: list[Kinds]) -> Evidence:
    side: dict[str, set[str]] = defaultdict(set)
    for kinds in all_kinds:
        for kind in kinds.keys() & {"abbreviation", "proper_noun"}:
            side[kind].update(_folded(kinds[kind]))
    forms = (form for kinds in all_kinds for form in set().union(*playable_parts(kinds).values()))
    return Evidence(folder, forms, side)


def _lacked_by(lemma: str, is_verb: bool, lacking: dict[str, int]) -> int:
    """The flags that a lemma lacks. The register may mark only its verb, as "lemma:verb"."""
    if lacking.get(lemma):
        return lacking[lemma]
    return lacking.get(f"{lemma}:verb", 0) if is_verb else 0


def _sources_cell(found: Finding | None) -> str:
    if found is None:
        return ""
    return found.sources + SURE_SIGN if found.is_sure else found.sources


def _head(lemma: str, roots: str, findings: dict[bool, Finding], usage: list[str]) -> str:
    """The start of a lemma's line. `findings` is keyed by whether each is about the verb."""
    both = [findings.get(is_verb) for is_verb in (False, True)]
    zipfs = " ".join(f"{found.zipf:.1f}" if found else "0" for found in both)
    sources = " ".join(map(_sources_cell, both))
    return "\t".join([lemma, roots, zipfs, sources, *usage])


def _usages(folder: str, register: list[list[str]]) -> dict[str, list[str]]:
    """The cells of usage.tsv by lemma. Any lemma of the register is at least equivocal."""
    usages: dict[str, list[str]] = defaultdict(lambda: ["", "", ""])
    usages.update((lemma, cells) for lemma, *cells in rows(folder, "usage.tsv.gz"))
    for name, _level, _forms in register:
        usages[name.partition(":")[0]][0] += " equivocal"
    return usages


def _unfit_section(register: list[list[str]]) -> memoryview:
    """A line for each offensive or adult word that is not listed, with the flags that it lacks."""
    unfit = sorted(
        (_LACKING[level], word) for _lemma, level, words in register for word in words.split()
    )
    return memoryview("".join(f"{word} {bits}\n" for bits, word in unfit).encode())


def _compile(folder: str, advance: Advance) -> Sections:
    lines = rows(folder, "words.txt.gz")
    first_added = len(lines)
    lines += rows(folder, "added.txt.gz")
    all_kinds = [_kinds(fields) for _lemma, *fields in lines]
    evidence = _evidence(folder, all_kinds)
    register = rows(folder, "register.tsv.gz")
    lacking = {lemma: _LACKING[level] for lemma, level, _forms in register}
    roots = {row[0]: row[1] for row in rows(folder, "families.tsv.gz")}
    usages = _usages(folder, register)
    entries = _Entries(evidence, lacking)
    lemmas = []
    for number, (lemma, *fields) in enumerate(lines):
        if number % _LEMMAS_PER_ADVANCE == 0:
            advance(_TIME_READING + _TIME_JUDGING * number / len(lines))
        findings = {}
        for is_verb, part in parts(all_kinds[number]).items():
            findings[is_verb] = evidence.on(lemma, is_verb, part, is_added=number >= first_added)
            entries.add(part, findings[is_verb], _lacked_by(lemma, is_verb, lacking))
        head = _head(lemma, roots.get(lemma, ""), findings, usages[lemma])
        lemmas.append((head, "\t".join(fields)))

    def advance_compiling(done: float) -> None:
        advance(_TIME_READING + _TIME_JUDGING + _TIME_COMPILING * done)

    sections, ranked = compile_words(entries.traits(), advance_compiling)
    sections |= lemma_sections(lemmas, _listing(all_kinds), ranked)
    sections["unfit"] = _unfit_section(register)
    return sections
