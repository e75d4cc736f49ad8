"""The ways to read a word, the likeliest first, and the labels that they share."""

from typing import NamedTuple, get_args

from solver.letters import fold
from solver.lexicon import flags
from solver.lexicon.index.familiarity import of_sense
from solver.lexicon.index.grammar import Grammar, Lemma
from solver.lexicon.index.lemma_lines import VERB_KINDS
from solver.lexicon.verdicts.findings import Label, Reading

_LABELS: tuple[Label, ...] = get_args(Label)
# Of a verb in -er, whose ending tells its person. The first that fits wins.
_SUBJECTS = (
    ("ons", "nous"),
    ("ez", "vous"),
    ("ent", "ils"),
    ("s", "tu"),
    ("e", "il"),
    ("a", "il"),
    ("ait", "il"),
    ("ont", "ils"),
)


class _Form(NamedTuple):
    lemma: Lemma
    kind: str
    spelling: str

    @property
    def is_verb(self) -> bool:
        return self.kind in VERB_KINDS

    @property
    def is_of_1990(self) -> bool:
        return self.lemma.is_of_1990(self.spelling)

    def reading(self) -> Reading:
        form = VERB_KINDS.get(self.kind)
        return Reading(self.spelling, self.lemma.spelling, "verb" if form else self.kind, form)

    def restates(self, other: "_Form") -> bool:
        """Whether it is only the other in the spelling of 1990: "maitre" for "maître"."""
        is_alike = fold(self.lemma.spelling) == fold(other.lemma.spelling)
        return is_alike and self.is_of_1990 and not other.is_of_1990


class Readings(NamedTuple):
    all: tuple[Reading, ...] = ()
    distinct: int = 0  # so many of the first are not just another in the spelling of 1990
    labels: tuple[Label, ...] = ()
    subject: str | None = None  # the pronoun that goes with the first
    is_adjective_too: bool = False  # whether the first, a noun, is also that


def _likeliest_first(forms: list[_Form], rules: int) -> list[_Form]:
    """What the rules accept; then the commonest lemma; then, within it, the letters as they are."""
    likelihood: dict[tuple[str, bool], float] = {}
    for form in forms:
        key = form.lemma.spelling, form.is_verb
        zipf = of_sense(form.lemma.zipfs[form.is_verb], form.kind)
        likelihood[key] = max(zipf, likelihood.get(key, zipf))

    def rank(form: _Form) -> tuple[object, ...]:
        allowed_by = flags.BY_KIND[form.kind]
        return (
            not allowed_by,
            not allowed_by & rules,
            form.kind == "literary",
            -likelihood[form.lemma.spelling, form.is_verb],
            sum(not letter.isascii() for letter in form.spelling),
            -allowed_by,
            form.kind != "noun",
        )

    return sorted(forms, key=rank)


def _labels(distinct: list[_Form], restated: list[_Form]) -> tuple[Label, ...]:
    """A label holds for a word only if it holds however the word is read."""
    playable = [form for form in distinct if flags.BY_KIND[form.kind]]
    if not playable:
        return ()
    shared = set.intersection(*(set(form.lemma.traits[form.is_verb]) for form in playable))
    loses_its_accent = any(
        form.spelling.isascii() and form.restates(playable[0]) for form in restated
    )
    if loses_its_accent or all(form.is_of_1990 for form in playable):
        shared.add("spelling_1990")
    return tuple(label for label in _LABELS if label in shared)


def _subject(form: _Form) -> str | None:
    is_regular = form.kind == "conjugated" and form.lemma.spelling.endswith("er")
    if not is_regular or "pronominal" in form.lemma.traits[True]:
        return None
    return next((who for ending, who in _SUBJECTS if form.spelling.endswith(ending)), None)


def _is_unit_symbol(form: _Form) -> bool:
    """DAW is a word that we lack, rather than daW, the symbol of the decawatt."""
    is_mixed = form.spelling[0].islower() and not form.spelling.islower()
    return form.kind == "abbreviation" and is_mixed


def readings_of(grammar: Grammar, entry: str, rules: int, is_listed: bool) -> Readings:
    """The readings of a folded entry. A listed word is not read as a name or an abbreviation."""
    forms = [form for form in map(_Form._make, grammar.forms(entry)) if not _is_unit_symbol(form)]
    if is_listed:
        forms = [form for form in forms if flags.BY_KIND[form.kind]]
    if not forms:
        return Readings()
    restated = []
    if len(forms) > 1:
        restated = [form for form in forms if any(map(form.restates, forms))]
        forms = _likeliest_first([form for form in forms if form not in restated], rules)
    distinct = dict.fromkeys(form.reading() for form in forms)
    return Readings(
        all=tuple(distinct | dict.fromkeys(form.reading() for form in restated)),
        distinct=len(distinct),
        labels=_labels(forms, restated),
        subject=_subject(forms[0]),
        is_adjective_too=forms[0].kind == "noun" and "adjective" in forms[0].lemma.traits[False],
    )
