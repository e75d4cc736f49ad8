"""The options of the questions that a lexicon answers."""

from solver.i18n import N_
from solver.letters import SHORTEST_WORD
from solver.options import FAMILY, NUMBER, Option, rules, vocabulary

PLAYABLE = (rules("any"), vocabulary("all"), FAMILY)
CHECK = (
    rules("any"),
    Option("after", N_("Judge it as an extension of this Jarnac line."), "WORD"),
    Option("different_root", N_("With --after, refuse a word that has the same root as the line.")),
    FAMILY,
)
MATCH = (
    Option(
        "min_length",
        N_("List only words of at least N letters."),
        NUMBER,
        SHORTEST_WORD,
        flags="--min",
    ),
    Option("max_length", N_("List only words of at most N letters."), NUMBER, flags="--max"),
    *PLAYABLE,
)
WORDS = (
    Option("plus", N_("More letters, which every word must use."), "LETTERS", ""),
    Option("exact", N_("Use the whole rack.")),
    *MATCH,
)
