"""The words that a verdict's reason names, which the page offers to look up in their turn."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solver.lexicon.verdicts.findings import Findings


def named_words(verdict: "Findings") -> list[str]:
    taught = (verdict.lesson.of, verdict.lesson.right) if verdict.lesson else ()
    extended = (verdict.after,) if verdict.after else ()
    return [*verdict.suggestions, *taught, *extended]
