"""Verdicts as sentences."""

from solver.i18n import N_, _, listed
from solver.letters import without
from solver.lexicon.flags import JARNAC_LENGTHS
from solver.lexicon.verdicts.findings import Findings, Reading

_PARTS_OF_SPEECH = {
    "noun": N_("a noun"),
    "adjective": N_("an adjective"),
    "adverb": N_("an adverb"),
    "grammatical": N_("a grammatical word"),
    "numeral": N_("a numeral"),
    "phrase": N_("part of a set phrase"),
    "interjection": N_("an interjection"),
    "infinitive": N_("an infinitive"),
    "participle": N_("a participle"),
    "conjugated": N_("a conjugated verb"),
    "proper_noun": N_("a proper noun"),
    "abbreviation": N_("an abbreviation"),
    "prefix": N_("a prefix"),
    "compound": N_("a compound"),
}
_REFUSALS = {
    "unknown": N_("not in this lexicon"),
    "banned": N_("banned at this table"),
    "interjection": N_("a word, but an interjection, refused at Jarnac"),
    "too_short": N_("a word, but too short for Jarnac, where lines have 3 to 9 letters"),
    "too_long": N_("a word, but too long for Jarnac, where lines have 3 to 9 letters"),
}


def _described(reading: Reading) -> str:
    kind = _(_PARTS_OF_SPEECH[reading.form or reading.part_of_speech])
    if reading.spelling == reading.lemma:
        return f"{reading.spelling}, {kind}"
    return _("{spelling}, {kind}, from {lemma}").format(
        spelling=reading.spelling, kind=kind, lemma=reading.lemma
    )


def _as_listed(verdict: Findings) -> str:
    """What the lexicon says of a word that it lists, with what a stricter rule set would."""
    if verdict.house_word:
        return _("allowed at this table")
    if not verdict.grammar_checked:
        said = _("listed, but its grammar is unknown: only its length was checked")
    elif len(verdict.word) in JARNAC_LENGTHS and "jarnac" in verdict.refused_by:
        return _(_REFUSALS["interjection"])
    elif len(verdict.word) in JARNAC_LENGTHS and "competition" in verdict.refused_by:
        lemmas = dict.fromkeys(reading.lemma for reading in verdict.readings if reading.form)
        return _("from {lemmas}; conjugated, so refused in competition").format(
            lemmas=listed(list(lemmas))
        )
    else:
        one_each = {reading.lemma: reading for reading in reversed(verdict.readings)}
        plainest = [reading for reading in verdict.readings if one_each[reading.lemma] is reading]
        said = _("; ").join(map(_described, plainest[:3]))
    if len(verdict.word) < JARNAC_LENGTHS.start:
        return _("{said}; too short for Jarnac").format(said=said)
    if len(verdict.word) not in JARNAC_LENGTHS:
        return _("{said}; too long for Jarnac").format(said=said)
    return said


def _as_extension(verdict: Findings, line: str) -> str:
    if verdict.reason == "same_root":
        return _("same root as {line}, so refused").format(line=line)
    if missing := without(line, verdict.word):
        return _("not an extension of {line}: it lacks {letters}").format(
            line=line, letters=listed(missing)
        )
    if verdict.reason:
        return _("not an extension of {line}: it adds no letter").format(line=line)
    said = _("extends {line} with {letters}; {said}").format(
        line=line, letters=listed(sorted(without(verdict.word, line))), said=_as_listed(verdict)
    )
    if verdict.same_family:
        return _("{said}; perhaps of the same family, which the table may refuse").format(said=said)
    return said


def explanation(verdict: Findings) -> str:
    reason = verdict.reason
    if verdict.after and reason in (None, "not_an_extension", "same_root"):
        return _as_extension(verdict, verdict.after)
    if reason is None or reason == "conjugated":
        return _as_listed(verdict)
    if len(verdict.word) == 1:
        return _("too short: a word has at least 2 letters")
    said = _(_REFUSALS.get(reason) or _PARTS_OF_SPEECH[reason])
    if reason == "compound" and verdict.readings:
        return f"{said} ({verdict.readings[0].spelling})"
    if not verdict.suggestions:
        return said
    if reason == "unknown":
        return _("{said}; nearest: {words}").format(said=said, words=", ".join(verdict.suggestions))
    return _("{said}; as one word, it is valid").format(said=said)
