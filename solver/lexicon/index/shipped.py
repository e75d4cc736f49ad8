"""Turns the shipped word data into the entries of the lexicon named "fr"."""

from collections import defaultdict

from solver.i18n import _
from solver.letters import MOST_LETTERS, SHORTEST_WORD, fold
from solver.lexicon import flags
from solver.lexicon.index import familiarity
from solver.lexicon.index.compiler import compile_words
from solver.lexicon.index.evidence import Evidence, Finding, rows
from solver.lexicon.index.image import Sections
from solver.lexicon.index.lemma_lines import SURE_SIGN, Kinds, parts, playable_parts
from solver.lexicon.index.lemmas import lemma_sections
from solver.progress import Advance, task

_LACKING = {"adult": flags.FAMILY, "offensive": flags.FAMILY | flags.DECENT}
_NEVER_INNOCENT = -9.0  # a Zipf value below that of any sense
_LINES_BETWEEN_REPORTS = 4096


def _folded(spellings: set[str]) -> list[str]:
    return fold(" ".join(spellings).replace("’", "'")).split()


class _Entries:
    """Every folded form, with what all its readings add up to."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._marks: dict[str, int] = defaultdict(int)
        self._familiarity: dict[str, int] = defaultdict(int)
        # The Zipf value of a word's commonest innocent sense.
        self._innocent: dict[str, float] = {}
        # For each of its offensive or adult senses, the Zipf value and the flags that it lacks.
        self._unfit: dict[str, list[tuple[float, int]]] = defaultdict(list)

    def add(self, kinds: Kinds, found: Finding, lacking: int) -> None:
        for kind, forms in kinds.items():
            for form, word in zip(forms, _folded(forms), strict=True):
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
        """The flags to deny a word: none if its usual sense is innocent."""
        innocent = self._innocent.get(word, _NEVER_INNOCENT)
        unfit = (bits for zipf, bits in self._unfit[word] if zipf >= innocent)
        return 0 if innocent >= familiarity.EVERYDAY_ZIPF else max(unfit, default=0)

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
                traits[word] = known << 8 | marks
        return traits


def _kinds(fields: list[str]) -> Kinds:
    split = (field.partition(":") for field in fields)
    return {kind: set(forms.split()) for kind, _colon, forms in split}


def compile_shipped(folder: str) -> Sections:
    """The sections of any lexicon, the lemma lines that give each entry its readings, and more:

    `unfit` has a line for each offensive or adult word that is not listed, with the flags that it
    lacks.
    """
    with task(_("Preparing the lexicon, this time only")) as advance:
        return _compile(folder, advance)


def _compile(folder: str, advance: Advance) -> Sections:
    lines = rows(folder, "words.txt.gz")
    first_added = len(lines)
    lines += rows(folder, "added.txt.gz")
    all_kinds = [_kinds(fields) for _lemma, *fields in lines]
    listing: dict[str, list[int]] = defaultdict(list)
    side: dict[str, set[str]] = defaultdict(set)
    for number, kinds in enumerate(all_kinds):
        for word in set(_folded(set().union(*kinds.values()))):
            listing[word].append(number)
        for kind in kinds.keys() & {"abbreviation", "proper_noun"}:
            side[kind].update(_folded(kinds[kind]))
    forms = (form for kinds in all_kinds for form in set().union(*playable_parts(kinds).values()))
    evidence = Evidence(folder, forms, side)
    register = rows(folder, "register.tsv.gz")
    lacking = {lemma: _LACKING[level] for lemma, level, _forms in register}
    roots = {row[0]: row[1] for row in rows(folder, "families.tsv.gz")}
    entries = _Entries(evidence)
    lemmas = []
    for number, ((lemma, *fields), kinds) in enumerate(zip(lines, all_kinds, strict=True)):
        if number % _LINES_BETWEEN_REPORTS == 0:
            advance(0.1 + 0.25 * number / len(lines))
        zipf = 0.0
        sources = {False: "", True: ""}  # by whether they are the verb's
        for is_verb, part in parts(kinds).items():
            found = evidence.on(lemma, is_verb, part, is_added=number >= first_added)
            label = f"{lemma}:verb" if is_verb and lemma not in lacking else lemma
            entries.add(part, found, lacking.get(label, 0))
            zipf = max(zipf, found.zipf)
            sources[is_verb] = found.sources + SURE_SIGN if found.is_sure else found.sources
        head = lemma, roots.get(lemma, ""), f"{zipf:.1f}", " ".join(sources.values())
        lemmas.append(("\t".join(head), "\t".join(fields)))
    sections, ranked = compile_words(entries.traits(), lambda done: advance(0.35 + 0.6 * done))
    sections |= lemma_sections(lemmas, listing, ranked)
    unfit = sorted(
        (_LACKING[level], word) for _lemma, level, words in register for word in words.split()
    )
    sections["unfit"] = memoryview("".join(f"{word} {bits}\n" for bits, word in unfit).encode())
    return sections
