"""The pieces of a line that is typed during a game. Both languages are always understood."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from solver.audience import for_page
from solver.errors import InputError, RuleError, excerpt
from solver.i18n import _
from solver.jackmot.notation.cards import (
    CELL,
    LONGEST_FACE,
    cell_in,
    closed_up,
    read_cards,
    read_face,
    read_laid_face,
    spaced,
)
from solver.jackmot.notation.options import read_colour
from solver.jackmot.notation.owners import (
    KINDS,
    OWNERS,
    Claim,
    claimed_row,
    read_claims,
    read_owner,
    read_way,
    stated_kind,
)
from solver.jackmot.notation.table_file import EMPTY
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import DOT, HAND, Card, Face, Seat
from solver.jackmot.rules.game import Game
from solver.jackmot.rules.grid import DIRECTIONS, Cell, Marker, Row, Way, cell_name
from solver.letters import fold, read_word
from solver.session.keywords import Keywords

KEYWORDS = Keywords(
    {
        "first": "FIRST START PREMIÈRE",
        "lay": "LAY",
        "say": "SAY",
        "pass": "PASS PASSE DISCARD DÉFAUSSE",
        "draw": "DRAW PIOCHE",
        "hand": "HAND MAIN",
        "fix": "FIX CORRIGE",
        "remove": "REMOVE RETIRE",
        "owner": "OWNER PION",
        "turn": "TURN TOUR",
        "me": "ME MOI",
        "end": "END FIN",
        "continue": "CONTINUE",
        "colour": "WHITE BLANC BLACK NOIR",
    }
)
SEATS: Keywords[Seat] = Keywords({"me": "ME MOI", "partner": "PARTNER PARTENAIRE"})
_CARD_WORDS = Keywords({"card": "CARD CARTE"})

_I_PASS = re.compile(r"^(?:je passe|i pass)\b", re.IGNORECASE)
_PLUS = re.compile(r"(?<!\S)\+")
_CELL = re.compile(rf"(?<!\S)\(?{CELL}\)?(?![^\s!])")
_CARD = re.compile(rf"(?<!\S)(?:{'|'.join(_CARD_WORDS)}) ([0-9])(?![^\s!])", re.IGNORECASE)
_WAY = re.compile(r"(?<=[0-9]) (across|down)(?![^\s!])", re.IGNORECASE)
_OVERRULE = re.compile(r"(?<!\S)([^\s:]*)!(?!\S)")
_FACE_SIGNS = re.compile(r"[A-Z.?_•·…]+")


class TypedLay(NamedTuple):
    """What was typed of a card that is laid.

    `card` is its number in my hand: 0 if it is not from my hand, and None if nothing was said.
    """

    word: str = ""
    letters: str = ""
    label: str = ""
    cell: Cell | None = None
    way: Way | None = None  # of the word that was said, if its dots are not told
    card: int | None = None
    overruled: bool = False
    likelier: Literal["word", "face"] | None = None  # for one short word, which may be either


def misread(with_example: str) -> InputError:
    """The refusal of a line. Its example names a command, which the page is spared."""
    return InputError(_("this line is not understood") if for_page() else with_example)


def split_draws(line: str) -> tuple[str, list[str]]:
    """The move, and what follows each +."""
    line = _I_PASS.sub("/pass", spaced(line.split()))
    move, *draws = (piece.strip() for piece in _PLUS.split(line))
    return move, draws


def without_cell(text: str) -> tuple[str, Cell | None]:
    """The text without the first cell that it names, and that cell."""
    found = _CELL.search(text)
    if not found:
        return text, None
    return _CELL.sub(" ", text, count=1), cell_in(found)


def is_known_fruit(game: Game, token: str) -> bool:
    return fold(token).lower() in {face.fruit for face in game.faces}


def is_fruit(game: Game, token: str) -> bool:
    """Whether a bare word is a fruit: one of this game's, or one that cannot be a face."""
    can_be_face = len(token) <= LONGEST_FACE and _FACE_SIGNS.fullmatch(fold(token))
    return is_known_fruit(game, token) or not can_be_face


def split_keyword(game: Game, text: str) -> tuple[str, str] | None:
    """The keyword that starts the text, and the rest; None if it starts with no keyword.

    PASSE and MAIN are words too, and ME is a face: a known fruit after them says so.
    """
    head, _space, rest = text.partition(" ")
    word = fold(head).removeprefix("/")
    if word not in KEYWORDS:
        return None
    tail = without_cell(rest)[0].strip()
    is_laid = is_known_fruit(game, tail) and not head.startswith("/")
    if is_laid and not KEYWORDS.means(word, "fix"):
        return None
    if word == "ME" and tail not in OWNERS:
        return None
    return word, rest


def read_typed_lay(game: Game, text: str, is_word: bool | None) -> TypedLay:
    """`[WORD] [FACE] [FRUIT] [ROW,COLUMN [across|down]] [card N] [!]`.

    `is_word` tells whether it starts with a word or with a face. If None, a short one is either.
    """
    way = _WAY.search(text)
    text, cell = without_cell(_WAY.sub("", text, count=1))
    card = _CARD.search(text)
    text, overrulings = _OVERRULE.subn(r"\1", _CARD.sub(" ", text, count=1))
    head, *rest = closed_up(text).split() or [""]
    head, colon, label = head.partition(":")

    word = letters = ""
    likelier: Literal["word", "face"] | None = None
    if len(head) > LONGEST_FACE or is_word:
        word = read_word(head)
    else:
        letters = read_face(head.strip("/")).letters
        if is_word is None and DOT not in letters:
            word = letters
            likelier = "face" if cell or colon else "word"

    if word and rest and (":" in rest[0] or not is_fruit(game, rest[0])):
        face = read_face(rest[0].strip("/"))
        if ":" in rest[0] or re.search(face.letters, word):  # a dot matches any letter
            letters, label = face.letters, face.label
            likelier = None
            rest = rest[1:]
    if len(rest) > 1 or (rest and label):
        template = _("“{text}” is too much: type a word and a fruit, as in “maison kiwi”")
        raise InputError(template.format(text=excerpt(rest[-1])))
    return TypedLay(
        word=word,
        letters=letters,
        label=label or spaced(rest),
        cell=cell,
        way=read_way(way[1]) if way else None,
        card=int(card[1]) if card else None,
        overruled=overrulings > 0,
        likelier=likelier,
    )


def line_of(lay: moves.Lay, card: int | None) -> str:
    """What to type for this very move."""
    word = lay.longer_word
    head = "/lay" if DOT in word else f"/say {word}"
    face = f"{lay.face.letters}:{lay.face.label}"  # its colon tells it from a fruit
    parts = [head, face, cell_name(lay.cell)]
    if DOT in word and not all(lay.words):
        parts.append(DIRECTIONS[lay.words.index(word)])
    if card is not None:
        parts.append(f"card {card}")
    if lay.overruled:
        parts.append("!")
    return spaced(parts)


def _with_colon(text: str) -> str:
    """`ON kiwi` as `ON:kiwi`."""
    return ":".join(closed_up(text).split())


def _with_fruit(face: Face | None, label: str) -> Face | None:
    """The face with this fruit, unless it has one."""
    return read_face(f"{face.letters}:{label}") if face and not face.fruit else face


def read_first(game: Game, text: str) -> moves.First:
    return moves.First(read_laid_face(_with_colon(text), game.agreement))


def read_typed_cards(game: Game, text: str) -> tuple[Card, ...]:
    """Cards, where a fruit may follow its card as a word, and is then that of both faces."""
    if not text:
        raise misread(_("type the cards too, as in “hand ON/ONS E” or “+ S:kiwi”"))
    cards: list[Card] = []
    for token in closed_up(text).replace(" / ", "/").replace(",", " ").split():
        is_bare = ":" not in token and "/" not in token
        if cards and is_bare and is_fruit(game, token):
            green, pink = cards[-1]
            cards[-1] = Card(_with_fruit(green, token), _with_fruit(pink, token))
        else:
            cards += read_cards(token, HAND)
    return read_cards(spaced(cards), HAND)


def read_discards(game: Game, text: str) -> tuple[int, ...]:
    """The numbers of the cards that are named, by their number or by the letters of a face."""
    numbers: list[int] = []
    for token in text.replace(",", " ").split():
        name = re.split("[/:]", fold(token).strip("/"))[0]
        for number, card in enumerate(game.hand, 1):
            names = [str(number), *(face.letters for face in card.faces)]
            if name in names and number not in numbers:
                numbers.append(number)
                break
        else:
            raise RuleError("no_card", number=token)
    return tuple(sorted(numbers))


def read_fix(game: Game, text: str, removes: bool) -> moves.SetCard | moves.TakeBack:
    """Corrects a card: with no cell, the last one laid. What is not typed of it stays as it is."""
    text, cell = without_cell(text)
    cell = cell or game.past.last or min(game.table.cells, default=None)
    if not cell:
        raise RuleError("no_table")
    text = _with_colon(text)
    if text == EMPTY or (removes and not text):
        was_just_laid = game.last_lays and cell == game.past.last
        return moves.TakeBack() if was_just_laid else moves.SetCard(cell, None)
    if removes or not text:
        raise misread(_("name a cell, as in “fix 2,3 ON:kiwi” or “remove 2,3”"))
    old = game.table.cells.get(cell)
    is_fruit_alone = text.startswith(":") or (":" not in text and is_fruit(game, text))
    if old and is_fruit_alone:
        text = f"{old.letters}:{text.removeprefix(':')}"
    face = read_laid_face(text, game.agreement)
    if old and ":" not in text:
        return moves.SetCard(cell, _with_fruit(face, old.label))
    return moves.SetCard(cell, face)


def read_turn(text: str) -> moves.SetTurn | moves.SetSeat:
    """A colour; or with four players, which of us plays for mine."""
    seat = SEATS.meaning(text)
    return moves.SetSeat(seat) if seat else moves.SetTurn(read_colour(text))


def read_claim(text: str) -> Claim:
    """A colour and a row, in either order, and maybe the kind of its marker."""
    tokens = fold(text).lower().replace(":", " ").split()
    name = next((token for token in tokens if token in OWNERS), None)
    if name:
        tokens.remove(name)
    kind: Marker | None = None
    if len(tokens) > 1 and KINDS.means(tokens[-1], "suite"):  # alone, SUITE is the row's word
        kind = "suite"
        tokens.pop()
    claims = read_claims(read_owner(name or ""), kind, spaced(tokens))
    if not name or len(claims) != 1:
        raise misread(_("name a colour and a row, as in “owner black MAISONS”"))
    return claims[0]


def new_owner(claim: Claim, rows: Sequence[Row]) -> moves.SetOwner:
    """A JackMot whose fruits were never told stays one. In any other row, the fruits decide."""
    row = claimed_row(claim, rows)
    kept_kind = stated_kind(row) if row.jackmot else None
    return moves.SetOwner(claim.owner, row.start, row.way, claim.kind or kept_kind)
