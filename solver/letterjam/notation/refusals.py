"""The sentences for what the rules and the searches refuse."""

from typing import TYPE_CHECKING

from solver.audience import for_page
from solver.errors import IllegalMoveError, InputError, RuleError
from solver.i18n import N_, _, listed
from solver.letterjam.notation.card_names import card_name, card_names

if TYPE_CHECKING:
    from solver.letterjam.rules.game import Game

_TEMPLATES = {
    "players": N_("Letter Jam is for {fewest} to {most} players, not {count}"),
    "length": N_("a secret word has {fewest} to {most} letters, not {count}"),
    "bonus": N_("there are {count} bonus letters, and the limit is {most}"),
    "green": N_("there can be 0 to {most} green tokens left, not {count}"),
    "no player": N_("no player: give the letters that the other players show"),
    "stands": N_("that makes {count} stands, but you can see only {most}: leave out your own"),
    "all know": N_("no player is left to help: they all know their letters"),
    "no word": N_("no word fits {clue}: check it, or leave it out if it is a word that we lack"),
    "conflict": N_(
        "no letter fits: {clue} ({its}) conflicts with {others} ({theirs}); "
        "it may be a word that we lack"
    ),
    "none left": N_("no letter fits: {clues} can only give {letters}, and the deck has none left"),
    "unsure": N_("too many cards are unsure to try every word: settle one or two"),
    "small deck": N_("the words and the neutral piles take {count} cards, and the deck has {most}"),
    "keep": N_("the words to keep do not suit this deal"),
    "no deal": N_("found no {count} everyday words of {length} letters that the deck can supply"),
    "no players yet": N_("the players must be named first"),
    "ended": N_("the clues have ended: only the final words are left"),
    "not ended": N_("that is for the final words: type “end” first"),
    "no token": N_("{who} has no clue token to take"),
    "hidden": N_("first give the letters shown by {cards}"),
    "extra letters": N_("“{letters}” is too many letters for {cards}"),
    "short clue": N_("a clue has at least 2 letters"),
    "own card": N_("{who} gives the clue, so that card cannot be in it"),
    "wrong card": N_("{who} cannot stand for {letter}"),
    "not shown": N_("no card shows {letter}: write ? for your own card, and * for the joker"),
    "unused": N_("the letter of {who} is not in this clue"),
    "too many cards": N_("the clue has {count} × {letter}, and more cards are named for it"),
    "two jokers": N_("no card shows {letters}, and the joker stands for one letter only"),
    "finished": N_("{who} has finished: note a bonus guess with + if it is right, or else -"),
    "not finished": N_("{who} has not finished, and moves on with >"),
    "no clue yet": N_("{who} can move on only once after each clue"),
    "no guess": N_("{who} can guess only once, after a clue that uses that card"),
    "which letter": N_("say what your card was, as in +E"),
    "no going back": N_("your card is one of {first} to {last}: nobody goes back"),
    "no such card": N_("your word has cards 1 to {count}; a card after those is a bonus guess"),
    "no such place": N_("the word of {who} has cards 1 to {count}"),
    "no such clues": N_("not so many clues can be moved: the card that you hold has {count}"),
    "count": N_("there can be 0 to {most} of those, not {count}"),
    "not free": N_("no {letter} is left to take"),
    "result": N_("{who} has {count} cards: give a word at least as long, or the letters found"),
}
_ON_THE_PAGE = {
    "not ended": N_("that is for the final words: end the clues first"),
    "not shown": N_("no card shows {letter}"),
    "finished": N_("{who} has finished, and can only guess a bonus card"),
    "not finished": N_("{who} has not finished, and has no bonus card to guess"),
    "which letter": N_("say what your card was"),
}


def refusal(error: RuleError) -> InputError:
    values = {
        key: listed(value) if isinstance(value, list) else value
        for key, value in error.values.items()
    }
    templates = _TEMPLATES | _ON_THE_PAGE if for_page() else _TEMPLATES
    return InputError(_(templates[error.code]).format_map(values))


def refusal_in(game: "Game", error: RuleError) -> InputError:
    """The refusal, with the cards called by their names."""
    values = dict(error.values)
    if "who" in values:
        values["who"] = card_name(game, values["who"])
    if "cards" in values:
        values["cards"] = card_names(game, values["cards"])
    return IllegalMoveError(str(refusal(RuleError(error.code, **values))))
