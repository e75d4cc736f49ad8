"""Faces and cards in a sentence: as they are typed, or for the page with their fruit's picture."""

from solver.audience import for_page
from solver.jackmot.rules.box import Card, Face, spoken

# The box's own fruits are not published: any will do, so long as each keeps its picture.
PICTURES = {
    "pomme": "🍎",
    "poire": "🍐",
    "banane": "🍌",
    "cerise": "🍒",
    "fraise": "🍓",
    "raisin": "🍇",
    "orange": "🍊",
    "citron": "🍋",
    "kiwi": "🥝",
    "ananas": "🍍",
    "pasteque": "🍉",
    "peche": "🍑",
}


def face_name(face: Face) -> str:
    letters = spoken(face.letters)
    if for_page() and face.fruit:
        return f"{letters}\xa0{PICTURES.get(face.fruit, face.label)}"
    return str(face._replace(letters=letters))


def card_name(card: Card) -> str:
    if for_page():
        return "/".join(map(face_name, card.faces))
    return "/".join(face_name(face) if face else "" for face in card).removesuffix("/")
