"""The feminine endings that dictionaries print after a word, as in "sportif, ive"."""

import re

from solver.lexicon.importer.report import Request

# Each ending, with a pattern for the end of the words that take it.
_AFTER = {
    "e": "[^e]",
    "ë": "u",
    "ne": "n",
    "nne": "n",
    "enne": "en",
    "ienne": "ien",
    "onne": "on",
    "le": "l",
    "lle": "l",
    "elle": "el|eau",
    "ale": "al",
    "te": "t",
    "tte": "t",
    "ette": "et",
    "ète": "et",
    "ante": "ant",
    "ente": "ent",
    "ée": "é",
    "ère": "er",
    "ière": "ier",
    "ve": "f",
    "ive": "if",
    "se": "[sx]|eur",
    "euse": "eu[rx]",
    "teuse": "teur",
    "rice": "eur",
    "trice": "teur",
    "esse": "e|eur",
    "sse": "[esx]",
    "aise": "ais",
    "oise": "ois",
    "aine": "ain",
    "ine": "in",
}
_LONGEST_WORD = 40  # characters looked back at, which is more than any word has
_ENDINGS = "|".join(_AFTER)
# Before a comma or another word, "ne" and "le" are part of a list or of a sentence.
_CANDIDATE = re.compile(
    rf"(?:, -?|,-| -|/-?|·)({_ENDINGS}|{_ENDINGS.upper()})(?![\w'’,-]| [a-zà-ÿ]+\b(?!\.))"
)
_HEADWORD = re.compile(r"(?P<comma>, ?)?(?P<word>[^\W\d_]+)$")


def is_ending(cell: str) -> bool:
    return cell.lower().removeprefix("-") in _AFTER


def without_endings(text: str, request: Request) -> str:
    """The text without the endings that fit the word before them."""

    def dropped(found: re.Match[str]) -> str:
        ending = found[1].lower()
        before = _HEADWORD.search(text[max(0, found.start() - _LONGEST_WORD) : found.start()])
        if not before or not re.search(f"(?i)(?:{_AFTER[ending]})$", before["word"]):
            return found[0]
        if before["comma"] and found[0].startswith(", ") and "-" not in found[0]:
            return found[0]  # it ends a list of words
        request.skip("ending", f"{before['word']}/{found[1]}")
        return ""

    return _CANDIDATE.sub(dropped, text)
