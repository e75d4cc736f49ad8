"""Letters as people type them, folded to A–Z, and the small integers that kernels use."""

from solver.errors import InputError, excerpt
from solver.i18n import _

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
BY_CODE = "WKJYXQZHFVBGPMDCLUOTNRISAE"
"""The letters in the order of their codes. Rare ones come first, so that walks prune early."""
BLANK = "?"
ANY_RUN = "*"
MOST_LETTERS = 32
SHORTEST_WORD = 2

CODE_BY_ASCII = bytes.maketrans((BY_CODE + BLANK).encode(), bytes(range(27)))
_LIGATURES = (("Œ", "OE"), ("Æ", "AE"))
_SIGNS_BY_CONTROL = (("\x9c", "œ"), ("\x8c", "Œ"), ("\x92", "’"))


def without_stray_controls(text: str) -> str:
    """With œ, Œ and ’ back in place of the control characters that some French lists have.

    These lists were converted from Windows-1252 as if it were Latin-1.
    """
    for control, sign in _SIGNS_BY_CONTROL:
        text = text.replace(control, sign)
    return text


def fold(text: str) -> str:
    """Capitals, without accents or ligatures. What is not a letter stays as it is."""
    if text.isascii():
        return text.upper()
    import re
    import unicodedata

    text = unicodedata.normalize("NFD", without_stray_controls(text))
    # Accents, then the invisible marks that come with copied text.
    text = re.sub("[\u0300-\u036f\xad\u200b-\u200f\u2060\ufeff]", "", text).upper()
    for ligature, opened in _LIGATURES:
        text = text.replace(ligature, opened)
    return text


def is_word(folded: str) -> bool:
    """Whether folded text is one or more of A–Z and nothing else."""
    return folded.isascii() and folded.isalpha()


def _checked(folded: str, typed: str, signs: str, most: int) -> str:
    if not is_word(folded):
        for character in folded:
            if character not in ALPHABET and character not in signs:
                raise InputError(
                    _("“{text}” has “{character}”, which is not a letter").format(
                        text=excerpt(typed), character=excerpt(character)
                    )
                )
    if len(folded) > most:
        raise InputError(
            _("“{text}” has {count} letters, and the limit is {most}").format(
                text=excerpt(typed), count=len(folded), most=most
            )
        )
    return folded


def _packed(text: str) -> str:
    """Folded, without the spaces and commas between letters, and with one sign for blanks."""
    folded = fold(text)
    if folded.isalpha():
        return folded
    packed = "".join(folded.replace(",", " ").replace("…", "...").split())
    return packed.replace("_", BLANK).replace(".", BLANK)


def read_word(text: str, *, most: int = MOST_LETTERS) -> str:
    """One word, folded. Anything that is not a letter is refused."""
    if not (folded := fold(text).strip()):
        raise InputError(_("a word is empty"))
    return _checked(folded, text, "", most)


def read_letters(text: str, *, most: int = MOST_LETTERS) -> str:
    """Loose letters, maybe none: `sn`, `S N` or `s,n`."""
    return _checked("".join(fold(text).replace(",", " ").split()), text, "", most)


def read_rack(text: str) -> str:
    """Loose letters, among which `?`, `_` or `.` is a blank."""
    return _checked(_packed(text), text, BLANK, MOST_LETTERS)


def read_pattern(text: str) -> str:
    """Letters in order, with blanks, and `*` or `%` for any run of letters."""
    return _checked(_packed(text).replace("%", ANY_RUN), text, BLANK + ANY_RUN, MOST_LETTERS)


def _with_ranges_opened(listed: str) -> str:
    """A-E becomes ABCDE. A dash that makes no range stays, to be refused."""
    for at in reversed(range(1, len(listed) - 1)):
        first, sign, last = listed[at - 1], listed[at], listed[at + 1]
        if sign == "-" and "A" <= first <= last <= "Z":
            between = "".join(letter for letter in ALPHABET if first < letter < last)
            listed = listed[:at] + between + listed[at + 1 :]
    return listed


def _class_letters(listed: str, typed: str) -> str:
    """The letters that a class allows, from what is between its brackets."""
    letters = _with_ranges_opened(listed.lstrip("^!"))
    _checked(letters, typed, "", len(letters))
    if letters and listed.startswith(("^", "!")):
        return "".join(letter for letter in ALPHABET if letter not in letters)
    return "".join(letter for letter in ALPHABET if letter in letters)


def read_classes(text: str) -> str:
    """A pattern that may also have [KWZ], [A-E] or [^AEIOU]. Each is given as its own letters."""
    if "[" not in text:
        return read_pattern(text)
    head, *pieces = _packed(text).replace("%", ANY_RUN).split("[")
    pattern = _checked(head, text, BLANK + ANY_RUN, MOST_LETTERS)
    size = len(head)
    for piece in pieces:
        listed, bracket, rest = piece.partition("]")
        allowed = _class_letters(listed, text)
        if not (bracket and allowed):
            raise InputError(_("a class is a choice of letters in brackets, as in [KWZ]"))
        pattern += f"[{allowed}]" + _checked(rest, text, BLANK + ANY_RUN, MOST_LETTERS)
        size += 1 + len(rest)
    _checked("A" * size, text, "", MOST_LETTERS)  # a class counts as one letter
    return pattern


def encode(letters: str) -> bytes:
    """The codes of folded letters: 0 to 25, in the order of BY_CODE, and 26 for a blank."""
    return letters.encode().translate(CODE_BY_ASCII)


def without(letters: str, taken: str) -> str:
    """What is left of the letters when one is removed for each that is taken, if it is there."""
    for letter in taken:
        letters = letters.replace(letter, "", 1)
    return letters
