"""The sentences for what the rules and the searches refuse."""

from solver.errors import InputError, RuleError
from solver.i18n import N_, _, listed

_SENTENCES = {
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
}


def refusal(error: RuleError) -> InputError:
    values = {key: listed(v) if isinstance(v, list) else v for key, v in error.values.items()}
    return InputError(_(_SENTENCES[error.code]).format_map(values))
