"""`letterjam follow`."""

from collections.abc import Iterator

from solver.i18n import N_, _, percent
from solver.letterjam.notation import options
from solver.letterjam.notation.card_names import card_name
from solver.letterjam.referee import Referee
from solver.letterjam.report.table import CardOfMine, seated
from solver.letterjam.rules.game import ME, Game
from solver.letterjam.search.final_word import FinalWords
from solver.letterjam.search.guess import SUREST
from solver.letterjam.search.seat import LikelyLetter
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.follow import session_options, sit
from solver.terminal.letterjam import clue, final_word
from solver.terminal.letterjam.common import with_deck
from solver.terminal.seat import Screen

_LETTERS_SHOWN = 3


def _stand_row(game: Game, card: str) -> list[str]:
    """The card, its name, its letter, how far it has come, and its player's tokens."""
    letter = show.paint(game.stands.get(card, "?") or "_", "strong")
    cells = [show.paint(card, "dim"), card_name(game, card), letter]
    if card in game.piles:
        return [*cells, _("pile of {count}").format(count=game.piles[card]), ""]
    player = game.players[card]
    if player.has_finished:
        progress = _("bonus guess")
    else:
        template = _("card {number} of {count}")
        progress = template.format(number=player.place + 1, count=player.length)
    if not game.may_give(card):
        tokens = _("no token to take")
    elif player.red:
        tokens = _("red token: {count}").format(count=player.red)
    else:
        tokens = ""
    return [*cells, progress, tokens]


def _stands(game: Game) -> Iterator[str]:
    yield from show.table([_stand_row(game, card) for card in (*game.players, *game.piles)])
    sentences = [_("Green tokens: {count}.").format(count=game.green)]
    if game.locked:
        sentences.append(_("Locked: {count}.").format(count=game.locked))
    if game.bonus:
        sentences.append(_("Bonus letters: {letters}.").format(letters=" ".join(game.bonus)))
    yield from show.wrapped(" ".join(sentences), "  ")


def _example(likely: LikelyLetter) -> str:
    if not likely.words:
        return ""
    word = likely.words[0]
    if word in likely.names:
        word = _("{word}, a name").format(word=word)
    return f" ({word})"


def _my_card(card: CardOfMine) -> list[str]:
    label = _("Card {number}").format(number=card.number) if card.number else _("Bonus card")
    pieces = [f"{clue} " for clue in card.clues]
    if card.letter:
        pieces.append(_("{letter}, set by you").format(letter=card.letter))
    else:
        for likely in card.odds[:_LETTERS_SHOWN]:
            letter = show.paint(likely.letter, "strong")
            chance = percent(min(likely.probability, SUREST))
            pieces.append(f"{letter} {chance}{_example(likely)} ")
    bullet = "•" if card.current else " "
    return show.flowed(pieces, f"{bullet} {label}  ")


def _is_shown(game: Game, place: int, card: CardOfMine) -> bool:
    """Once the clues have ended, every card of my word; before, those that I have reached."""
    if game.has_ended:
        return card.number is not None
    return bool(card.clues or card.letter) or place < game.players[ME].place


def _final_words(found: FinalWords) -> Iterator[str]:
    """The last may repeat an earlier word, with a smaller chance, so its reason is given."""
    yield from final_word.word_lines(found)
    takes_shared_cards = [bool(word.joker or word.bonus) for word in found.by_average]
    if any(takes_shared_cards) and not takes_shared_cards[-1]:
        yield from show.aside(_("The last word leaves the joker and the bonus letters to others."))


def _board(followed: Referee, _before: Referee | None) -> Iterator[str]:
    game = followed.state
    if followed.score:
        yield from final_word.score_lines(followed.score)
        return
    if not game.players:
        return
    if not game.has_ended:
        yield from _stands(game)
    for place, card in enumerate(followed.facts().cards):
        if _is_shown(game, place, card):
            yield from _my_card(card)
        if card.verdict:
            yield from show.wrapped(card.verdict, "  ", style="good" if card.safe else "warning")
    if game.has_ended and followed.final_words and not followed.wants_words:
        yield from _final_words(followed.final_words)
    if game.awaits == "clue" and game.may_give(ME) and not followed.advice:
        yield from _my_best_clue(followed)


def _my_best_clue(followed: Referee) -> list[str]:
    advice = followed.best_clues()
    clues = advice.clues
    if not clues:
        return []
    if not advice.has_reader:
        sentence = _("Nobody is likely to read your clues: somebody else should speak.")
        return show.wrapped(sentence, "  ")
    template = _("Your best clue: {word}. Say only: “{sentence}”")
    best = template.format(word=clues[0].word, sentence=clues[0].announcement())
    return show.wrapped(" ".join([best, *advice.remarks(clues[0])]), "  ")


def _answers(followed: Referee) -> Iterator[str]:
    if followed.advice:
        yield from clue.followed_lines(followed.advice, seated)
    if followed.wants_words and followed.final_words:
        yield from _final_words(followed.final_words)


def _tips(followed: Referee) -> Iterator[str]:
    game = followed.state
    if not game.has_ended and any(player.has_finished for player in game.players.values()):
        yield _(
            "When a player guesses his bonus card, type “Paul+R” if he is right or “Paul-R” if he "
            "is wrong, where R is his next card. For your own, type “+E” or “-E”, where E is the "
            "card that you had."
        )


SCREEN = Screen(Referee, "letterjam", _board, _answers, tips=_tips)


@command(
    "follow",
    help=N_(
        "Follow a whole game from your seat.\n\nType what changes on the table, and get your best "
        "clue, the odds on your cards, your final word and the score."
    ),
    example="lettrier letterjam follow --players Léa,Paul,Zoé\nlettrier letterjam follow --resume",
    options=options.FOLLOW,
)
@session_options
def follow(call: Call, file: str | None, resume: bool, lines: tuple[str, ...]) -> int:
    call.asked = with_deck(call)
    if "deck" in call.typed:
        call.typed["deck"] = call.asked["deck"]
    return sit(call, SCREEN, file, resume, lines)
