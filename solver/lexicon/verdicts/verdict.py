"""Is that a word, and why or why not."""

from typing import Annotated, get_args

from solver.errors import InputError, excerpt
from solver.i18n import _
from solver.kernels.buffers import to_list
from solver.letters import MOST_LETTERS, SHORTEST_WORD, encode, fold, is_word, read_word, without
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.lexicon.index.sources import load_shipped
from solver.lexicon.verdicts.findings import (
    Findings,
    Reading,
    Reason,
    SideKind,
)
from solver.lexicon.verdicts.readings import readings_of
from solver.lexicon.verdicts.standing import Trust, trust_in_listed, trust_in_unlisted
from solver.settings import RULES, one_of
from solver.shapes import OPTIONAL, Named, Result, in_json

_SIDE_KINDS: tuple[SideKind, ...] = get_args(SideKind)
_JOINERS = str.maketrans("’‘`´‐‑–", "''''---")
_SUGGESTIONS = 5
_LONG_ENOUGH_FOR_TWO_SLIPS = 5
_MICROSECONDS_BY_SLIPS = {1: 300, 2: 8000}  # about what an interpreted search takes
_MOST_NEARBY = 20_000
_REFUSED_BY = [
    tuple(name for name, bit in flags.BY_RULES.items() if not marks & bit)
    for marks in range(flags.EVERYWHERE + 1)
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
        """Says why the word is valid or refused, in the current language."""
        from solver.lexicon.verdicts.sentences import full_explanation

        return full_explanation(self)

    def authority(self) -> str | None:
        """Says how far the word can be trusted, and why. Returns None if it has no standing."""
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


def _suggestions(
    corpus: Corpus, word: str, trust: Trust, rules: str, family: bool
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
    trust = Trust()
    reason: Reason | None
    if word != entry:
        reason = "prefix" if entry.rstrip("-") == word else "compound"
        suggestions = (word,) if corpus.accepts(word, wanted) else ()
    elif corpus.house.get(word) is False:
        reason = "banned"
    elif index >= 0:
        reason = _refusal(word, marks, wanted)
        trust = trust_in_listed(corpus, word, marks)
    else:
        reason = _absence(word, readings.all)
        trust = trust_in_unlisted(corpus, word, marks, reason, family)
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
        refused_by=_REFUSED_BY[marks & flags.EVERYWHERE] if is_playable else (),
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
