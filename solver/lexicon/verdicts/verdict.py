"""Is that a word, and why or why not."""

from typing import Annotated, NamedTuple, get_args

from solver.errors import InputError, excerpt
from solver.i18n import _
from solver.kernels.buffers import to_list
from solver.letters import MOST_LETTERS, SHORTEST_WORD, encode, fold, is_word, read_word, without
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.lexicon.index.lemma_lines import Source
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
from solver.lexicon.verdicts.readings import readings_of
from solver.lexicon.verdicts.standing import attested_headword, set_aside, sources_of
from solver.settings import RULES, one_of
from solver.shapes import OPTIONAL, Named, Result, in_json

_SIDE_KINDS: tuple[SideKind, ...] = get_args(SideKind)
_JOINERS = str.maketrans("’‘`´‐‑–", "''''---")
_SUGGESTIONS = 5
_LONG_ENOUGH_FOR_TWO_SLIPS = 5
_MICROSECONDS_BY_SLIPS = {1: 300, 2: 8000}  # about what an interpreted search takes
_MOST_NEARBY = 20_000
_RULE_BITS = flags.ANY | flags.JARNAC | flags.COMPETITION
_REFUSED_BY = [
    tuple(name for name, bit in flags.BY_RULES.items() if not marks & bit)
    for marks in range(_RULE_BITS + 1)
]


class Verdict(Findings, Result):
    """A ruling on one word, by one lexicon and one set of rules. It is true if the word is valid.

    `reason` is a code for a refusal, and `explain()` gives a sentence. `authority()` says in words
    how far to trust the word's `standing`.
    """

    @property
    @in_json
    def valid(self) -> bool:
        return self.reason is None

    def __bool__(self) -> bool:
        return self.valid

    def explain(self) -> str:
        """Why, in a sentence of the current language."""
        from solver.lexicon.verdicts.sentences import full_explanation

        return full_explanation(self)

    def authority(self) -> str | None:
        """Its standing and who vouches for it, in a sentence; None if nobody has the word."""
        from solver.lexicon.verdicts.sentences import authority

        return authority(self)

    @in_json
    def _same_family(self) -> Annotated[bool | None, Named("same_family"), OPTIONAL]:
        """The key is there only for an extension."""
        return self.same_family if self.after else None


def read_entry(text: str) -> str:
    """A word to judge, folded. A compound keeps its hyphens and apostrophes."""
    entry = fold(text)
    if is_word(entry) and len(entry) <= MOST_LETTERS:
        return entry
    entry = fold(text.translate(_JOINERS)).strip()
    if len(entry.split()) > 1:
        raise InputError(_("“{text}” is several words: give one").format(text=excerpt(text)))
    letters = entry.replace("-", "").replace("'", "")
    # Either call only refuses: too many letters, or else the sign that is not a letter.
    if is_word(letters):
        read_word(letters)
    else:
        read_word(text.replace("-", "") or text)
    return entry


def read_line(text: str) -> str:
    """A word that is on a Jarnac board."""
    line = read_word(text)
    if len(line) not in flags.JARNAC_LENGTHS:
        raise InputError(
            _("a line has 3 to 9 letters, and {word} has {count}").format(
                word=line, count=len(line)
            )
        )
    return line


def nearest(corpus: Corpus, word: str, wanted: int) -> tuple[str, ...]:
    """The playable words one slip away, or failing that two, commonest first."""
    from solver.kernels.patterns import ids_nearby

    most_slips = 2 if len(word) >= _LONG_ENOUGH_FOR_TWO_SLIPS else 1
    for slips in range(1, most_slips + 1):
        kernel = corpus.engine.pick(ids_nearby, _MICROSECONDS_BY_SLIPS[slips])
        ids = set(to_list(kernel(corpus.spellings, encode(word), slips, _MOST_NEARBY)))
        playable = [index for index in ids if corpus.flags[index] & wanted == wanted]
        if playable:
            commonest = corpus.commonest_first(playable)[:_SUGGESTIONS]
            return tuple(corpus.word(index) for index in commonest)
    return ()


def _refusal(word: str, marks: int, rules: int) -> Reason | None:
    """Why a rule set refuses a word that is listed."""
    if marks & rules:
        return None
    if not flags.by_length(len(word)) & rules:
        return "too_short" if len(word) < flags.JARNAC_LENGTHS.start else "too_long"
    return "conjugated" if marks & flags.JARNAC else "interjection"


def _absence(word: str, readings: tuple[Reading, ...]) -> Reason:
    """Why a string is not listed."""
    if len(word) < SHORTEST_WORD:
        return "too_short"
    kinds = {reading.part_of_speech for reading in readings}
    if kinds.issubset(_SIDE_KINDS):
        return next((kind for kind in _SIDE_KINDS if kind in kinds), "unknown")
    return "unknown"


class _Trust(NamedTuple):
    """How far a word can be trusted, and who vouches for it."""

    standing: VerdictStanding | None = None
    sources: tuple[Source, ...] = ()
    headword: str | None = None
    lesson: Lesson | None = None
    aside: str | None = None  # why it is set aside
    is_disputed: bool = False


_NO_TRUST = _Trust()


def _as_listed(corpus: Corpus, word: str, marks: int) -> _Trust:
    standing = flags.LABELS[marks].standing
    if word in corpus.house:
        return _Trust(standing)
    if corpus.name != SHIPPED:
        return _Trust(standing, is_disputed=not load_shipped().flags_of(word) & flags.ANY)
    return _Trust(standing, sources_of(corpus.grammar, word, standing == "sure"))


def _likely_lesson(corpus: Corpus, word: str, family: bool) -> Lesson | None:
    """A lesson, unless it would name a word that is not to be offered, or is far-fetched."""
    lesson = lesson_for(corpus.grammar, word)
    if lesson is None:
        return None
    # Nobody slips on the tenses of a verb that they do not know: that is a mistyped word.
    is_of_a_tense = lesson.code in ("conjugation", "defective_verb")
    offered = flags.volunteered("any", "all", family)
    is_known = not is_of_a_tense or corpus.accepts(fold(lesson.lemma), flags.KNOWN)
    named = lesson.right or fold(lesson.lemma)
    return lesson if is_known and corpus.accepts(named, offered) else None


def _as_unlisted(corpus: Corpus, word: str, marks: int, reason: Reason, family: bool) -> _Trust:
    """`marks` are the shipped lexicon's, which may have what a user's list lacks."""
    if marks & flags.ANY:
        sources = sources_of(corpus.grammar, word, bool(marks & flags.SURE))
        return _Trust("attested", sources, is_disputed=True)
    if aside := set_aside(word):
        return _Trust("attested", aside.sources, aside.lemma, aside=aside.why)
    headword = attested_headword(word)
    is_headword = headword is not None and fold(headword) == word
    lesson = _likely_lesson(corpus, word, family) if reason == "unknown" else None
    if lesson and is_headword and lesson.code != "invariable_participle":
        lesson = None
    if headword is None:
        return _Trust(lesson=lesson)
    if lesson and not lesson.is_certain:
        return _Trust("attested", ("Wiktionnaire",), headword, lesson)
    if lesson and corpus.accepts(lesson.right or "", flags.EVERYDAY):
        return _Trust(lesson=lesson)  # FAISEZ is a slip, whatever "faiser" may mean somewhere
    return _Trust("attested", ("Wiktionnaire",), headword)


def _suggestions(
    corpus: Corpus, word: str, trust: _Trust, rules: str, family: bool
) -> tuple[str, ...]:
    """For an unknown word: the right form; or else, if nothing explains it, the nearest words."""
    wanted = flags.volunteered(rules, "all", family)
    lesson = trust.lesson
    if lesson and lesson.right and corpus.accepts(lesson.right, wanted):
        return (lesson.right,)
    return () if lesson or trust.aside else nearest(corpus, word, wanted)


def _extension_refusal(corpus: Corpus, word: str, line: str, different_root: bool) -> Reason | None:
    """Why a valid word cannot extend a Jarnac line."""
    if len(word) <= len(line) or without(line, word):
        return "not_an_extension"
    if len(word) >= flags.JARNAC_LENGTHS.stop:
        return "too_long"
    if different_root and word in corpus.grammar.kin(line):
        return "same_root"
    return None


def judge(
    corpus: Corpus,
    entry: str,
    rules: str,
    after: str | None = None,
    different_root: bool = False,
    family: bool = False,
) -> Verdict:
    """The verdict on an entry from `read_entry`; with `after`, as an extension of that line."""
    wanted = flags.wanted(rules, "all")
    word = entry if entry.isalpha() else "".join(filter(str.isalpha, entry))
    index = corpus.id_of(word) if word == entry else -1
    marks = corpus.flags[index] if index >= 0 else load_shipped().flags_of(word)
    readings = readings_of(corpus.grammar, entry, wanted, is_listed=index >= 0)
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
        trust = _as_listed(corpus, word, marks)
    else:
        reason = _absence(word, readings.all)
        trust = _as_unlisted(corpus, word, marks, reason, family)
        if trust.aside == "abbreviation":
            reason = "abbreviation"
        elif reason == "unknown":
            suggestions = _suggestions(corpus, word, trust, rules, family)
    related = False
    if after and reason is None:
        reason = _extension_refusal(corpus, word, after, different_root)
        if reason is None and different_root:
            related = corpus.grammar.probably_related(after, word)
    is_playable = index >= 0 and marks & flags.ANY
    return Verdict(
        word=word,
        lexicon=corpus.name,
        rules=one_of(rules, RULES, "rules"),
        reason=reason,
        rarity=flags.RARITIES[marks] if index >= 0 else None,
        house_word=word == entry and word in corpus.house,
        grammar_checked=index < 0 or bool(readings.all),
        refused_by=_REFUSED_BY[marks & _RULE_BITS] if is_playable else (),
        readings=readings.all,
        suggestions=suggestions,
        after=after,
        same_family=related,
        offensive=not marks & flags.DECENT,
        compound=entry if reason == "compound" and entry != word else None,
        standing=trust.standing,
        sources=trust.sources,
        headword=trust.headword,
        lesson=trust.lesson,
        labels=readings.labels,
        distinct=readings.distinct,
        subject=readings.subject,
        is_adjective_too=readings.is_adjective_too,
        is_disputed=trust.is_disputed,
        is_fragment=trust.aside == "fragment",
    )
