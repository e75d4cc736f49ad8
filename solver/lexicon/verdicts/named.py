"""The words that a verdict's reason names, which the page offers to look up in their turn."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solver.lexicon.verdicts.findings import Findings


def named_words(verdict: "Findings") -> list[str]:
    taught = (verdict.lesson.lemma, verdict.lesson.right) if verdict.lesson else ()
    return [word for word in (*verdict.suggestions, *taught, verdict.after) if word]
