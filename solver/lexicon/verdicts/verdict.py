"""Is that a word, and why or why not."""

from typing import NamedTuple, NotRequired, TypedDict, get_args

from solver.errors import InputError, excerpt
from solver.i18n import _
from solver.kernels.buffers import to_list
from solver.letters import MOST_LETTERS, SHORTEST_WORD, encode, fold, is_word, read_word, without
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.lexicon.index.lemma_lines import VERB_KINDS, Source
from solver.lexicon.index.sources import SHIPPED, load_shipped
from solver.lexicon.verdicts.findings import (
    Findings,
    Lesson,
    Reading,
    Reason,
    SideKind,
    VerdictStanding,
)
from solver.lexicon.verdicts.lessons import lesson_for
from solver.lexicon.verdicts.standing import attested_headword, sources_of
from solver.settings import RULES, Rules, one_of

_SIDE_KINDS: tuple[SideKind, ...] = get_args(SideKind)
_JOINERS = str.maketrans("’‘`´‐‑–", "''''---")
_SUGGESTIONS = 5
_REFUSED_BY = [
    tuple(name for name, bit in flags.BY_RULES.items() if not marks & bit) for marks in range(8)
]


class VerdictJson(TypedDict):
    word: str
    valid: bool
    reason: Reason | None
    rarity: flags.Rarity | None
    standing: VerdictStanding | None
    sources: list[Source]
    offensive: bool
    house_word: bool
    grammar_checked: bool
    refused_by: list[Rules]
    readings: list[dict[str, str | None]]
    suggestions: list[str]
    lexicon: str
    after: NotRequired[str]
    same_family: NotRequired[bool]


class Verdict(Findings):
    """One lexicon's judgement of one word under one rule set. It is true if the word is valid."""

    @property
    def valid(self) -> bool:
        return self.reason is None

    def __bool__(self) -> bool:
        return self.valid

    def explain(self) -> str:
        """Why, in a sentence of the current language."""
        from solver.lexicon.verdicts.sentences import explanation

        return explanation(self)

    def authority(self) -> str | None:
        """Its standing and who vouches for it, in a sentence; None if nobody has the word."""
        from solver.lexicon.verdicts.sentences import authority

        return authority(self)

    def as_json(self) -> VerdictJson:
        result: VerdictJson = {
            "word": self.word,
            "valid": self.valid,
            "reason": self.reason,
            "rarity": self.rarity,
            "standing": self.standing,
            "sources": list(self.sources),
            "offensive": self.offensive,
            "house_word": self.house_word,
            "grammar_checked": self.grammar_checked,
            "refused_by": list(self.refused_by),
            "readings": [reading._asdict() for reading in self.readings],
            "suggestions": list(self.suggestions),
            "lexicon": self.lexicon,
        }
        if self.after:
            result.update({"after": self.after, "same_family": self.same_family})
        return result


def read_entry(text: str) -> str:
    """A word to judge, folded. A compound keeps its hyphens and apostrophes."""
    if is_word(entry := fold(text)) and len(entry) <= MOST_LETTERS:
        return entry
    entry = fold(text.translate(_JOINERS)).strip()
    if len(entry.split()) > 1:
        raise InputError(_("“{text}” is several words: give one").format(text=excerpt(text)))
    letters = entry.replace("-", "").replace("'", "")
    read_word(letters if is_word(letters) else text.replace("-", "") or text)
    return entry


def read_line(text: str) -> str:
    """A word that is on a Jarnac board."""
    if len(line := read_word(text)) not in flags.JARNAC_LENGTHS:
        raise InputError(
            _("a line has 3 to 9 letters, and {word} has {count}").format(
                word=line, count=len(line)
            )
        )
    return line


def _readings(corpus: Corpus, entry: str) -> list[Reading]:
    """Those that can be played first, the plainest first among them."""
    ranked = []
    for lemma, kind, spelling in corpus.grammar.forms(entry):
        # DAW is a word that we lack, rather than daW, the symbol of the decawatt.
        if not (kind == "abbreviation" and spelling[0].islower() and not spelling.islower()):
            form = VERB_KINDS.get(kind)
            reading = Reading(spelling, lemma.spelling, "verb" if form else kind, form)
            rank = (-flags.BY_KIND[kind], kind == "literary", -lemma.zipf, kind != "noun")
            ranked.append((rank, reading))
    if len(ranked) == 1:
        return [reading]
    ranked.sort(key=lambda pair: pair[0])
    return list(dict.fromkeys(reading for _rank, reading in ranked))


def nearest(corpus: Corpus, word: str, wanted: int) -> tuple[str, ...]:
    """The playable words one slip away, or failing that two, commonest first."""
    from solver.kernels.patterns import ids_nearby

    for edits in (1, 2) if len(word) > 4 else (1,):
        kernel = corpus.engine.pick(ids_nearby, 300 if edits == 1 else 8000)
        ids = set(to_list(kernel(corpus.spellings, encode(word), edits, 20_000)))
        playable = [i for i in ids if not wanted & ~corpus.flags[i]]
        if playable:
            return tuple(map(corpus.word, corpus.commonest_first(playable)[:_SUGGESTIONS]))
    return ()


def _refusal(word: str, marks: int, rules: int) -> Reason | None:
    """Why a rule set refuses a word that is listed."""
    if marks & rules:
        return None
    if not flags.by_length(len(word)) & rules:
        return "too_short" if len(word) < flags.JARNAC_LENGTHS.start else "too_long"
    return "conjugated" if marks & flags.JARNAC else "interjection"


def _absence(word: str, readings: list[Reading]) -> Reason:
    """Why a string is not listed."""
    if len(word) < SHORTEST_WORD:
        return "too_short"
    kinds = {reading.part_of_speech for reading in readings}
    if kinds.issubset(_SIDE_KINDS):
        return next((kind for kind in _SIDE_KINDS if kind in kinds), "unknown")
    return "unknown"


class _Trust(NamedTuple):
    standing: VerdictStanding | None = None
    sources: tuple[Source, ...] = ()
    headword: str | None = None
    lesson: Lesson | None = None


_NO_TRUST = _Trust()


def _as_listed(corpus: Corpus, word: str, marks: int) -> _Trust:
    standing = flags.LABELS[marks].standing
    if corpus.name != SHIPPED or word in corpus.house:
        return _Trust(standing)
    return _Trust(standing, sources_of(corpus.grammar, word, standing == "sure"))


def _as_unlisted(corpus: Corpus, word: str, marks: int, reason: Reason, family: bool) -> _Trust:
    """`marks` are the shipped lexicon's, which may have what a user's list lacks."""
    if marks & flags.ANY:
        return _Trust("attested", sources_of(corpus.grammar, word, bool(marks & flags.SURE)))
    headword = attested_headword(word)
    is_headword = headword is not None and fold(headword) == word
    lesson = lesson_for(corpus.grammar, word) if reason == "unknown" and not is_headword else None
    if lesson and not corpus.accepts(lesson.right, flags.volunteered("any", "all", family)):
        lesson = None
    if headword is None or (lesson and corpus.accepts(lesson.right, flags.EVERYDAY)):
        return _Trust(lesson=lesson)  # FAISEZ is a slip, whatever "faiser" may mean somewhere
    return _Trust("attested", ("Wiktionnaire",), headword)


def judge(
    corpus: Corpus,
    entry: str,
    rules: str,
    after: str | None = None,
    different_root: bool = False,
    family: bool = False,
) -> Verdict:
    """The verdict on an entry from `read_entry`; with `after`, as an extension of that line."""
    wanted, told = flags.wanted(rules, "all"), flags.volunteered(rules, "all", family)
    word = entry if entry.isalpha() else "".join(filter(str.isalpha, entry))
    readings = _readings(corpus, entry)
    index = corpus.id_of(word) if word == entry else -1
    marks = corpus.flags[index] if index >= 0 else load_shipped().flags_of(word)
    suggestions: tuple[str, ...] = ()
    trust = _NO_TRUST
    reason: Reason | None
    if word != entry:
        reason = "prefix" if entry.rstrip("-") == word else "compound"
        suggestions = (word,) if corpus.accepts(word, wanted) else ()
    elif corpus.house.get(word) is False:
        reason = "banned"
    elif index >= 0:
        reason = _refusal(word, marks, wanted)
        readings = [reading for reading in readings if reading.part_of_speech not in _SIDE_KINDS]
        trust = _as_listed(corpus, word, marks)
    else:
        reason = _absence(word, readings)
        trust = _as_unlisted(corpus, word, marks, reason, family)
        if trust.lesson and corpus.accepts(trust.lesson.right, wanted):
            suggestions = (trust.lesson.right,)
        elif reason == "unknown":
            suggestions = nearest(corpus, word, told)
    related = False
    if after and reason is None:
        if len(word) <= len(after) or without(after, word):
            reason = "not_an_extension"
        elif len(word) >= flags.JARNAC_LENGTHS.stop:
            reason = "too_long"
        elif different_root and word in corpus.grammar.kin(after):
            reason = "same_root"
        else:
            related = different_root and corpus.grammar.probably_related(after, word)
    is_playable = index >= 0 and marks & flags.ANY
    return Verdict(
        word=word,
        lexicon=corpus.name,
        rules=one_of(rules, RULES, "rules"),
        reason=reason,
        rarity=flags.RARITIES[marks] if index >= 0 else None,
        house_word=word == entry and word in corpus.house,
        grammar_checked=index < 0 or bool(readings),
        refused_by=_REFUSED_BY[marks & 7] if is_playable else (),
        readings=tuple(readings),
        suggestions=suggestions,
        after=after,
        same_family=related,
        offensive=not marks & flags.DECENT,
        compound=entry if reason == "compound" and entry != word else None,
        standing=trust.standing,
        sources=trust.sources,
        headword=trust.headword,
        lesson=trust.lesson,
    )
