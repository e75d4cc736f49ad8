"""What has happened in a followed game, in sentences."""

from collections.abc import Iterator

from solver.i18n import _, listed
from solver.letterjam.notation.card_names import card_name, card_names, is_me_unnamed
from solver.letterjam.report.table_set import table_set
from solver.letterjam.rules import steps
from solver.letterjam.rules.box import JOKER, MINE
from solver.letterjam.rules.game import ME, Clue, Game
from solver.letterjam.rules.parts import Kept, Shown
from solver.session.facts import Event, Fact
from solver.set_table import SetTable


def _of_clue(before: Game, clue: Clue, after: Game) -> Iterator[Event]:
    cards = [card for card in dict.fromkeys(clue.tokens) if card != JOKER] or [JOKER]
    if clue.giver == ME and is_me_unnamed(before):
        template = _("You give {word}, on the cards of {cards}.")
    else:
        template = _("{name} gives {word}, on the cards of {cards}.")
    sentence = template.format(
        name=card_name(before, clue.giver), word=clue.word, cards=card_names(before, cards)
    )
    yield Event(Fact("clue", player=clue.giver, word=clue.word), sentence)
    for card, left in before.piles.items():
        if left and not after.piles[card]:
            template = _("The pile of {name} is used up: the team wins a green token.")
            yield Event(Fact("used up", card=card), template.format(name=card_name(before, card)))
    if before.locked > after.locked:
        yield Event(Fact("unlocked"), _("Every red token is taken: the locked green ones open."))
    if after.awaits == "end":
        yield Event(Fact("last token"), _("That was the last clue token: nobody draws a card."))


def _of_me(step: steps.MovesOn | steps.Guessed | steps.Spelled, after: Game) -> str:
    me = after.players[ME]
    match step:
        case steps.MovesOn() if me.has_finished:
            return _("You have finished, and draw a card for a bonus guess.")
        case steps.MovesOn():
            return _("You move on to card {number}.").format(number=me.place + 1)
        case steps.Guessed(is_right=True):
            return _("You guess right: {letter} is a bonus letter.").format(letter=after.bonus[-1])
        case steps.Guessed():
            return _("You guess wrong.")
        case steps.Spelled(result=str()):
            return _("You spell {result}.").format(result=step.result)
    return _("You have a wrong word. Letters found: {result}.").format(result=me.result)


def _of_player(step: steps.MovesOn | steps.Guessed | steps.Spelled, after: Game) -> str:
    name = card_name(after, step.who)
    player = after.players[step.who]
    match step:
        case steps.MovesOn() if player.has_finished:
            return _("{name} has finished, and draws a card for a bonus guess.").format(name=name)
        case steps.MovesOn():
            return _("{name} moves on to card {number}.").format(name=name, number=player.place + 1)
        case steps.Guessed(is_right=True):
            template = _("{name} guesses right: {letter} is a bonus letter.")
            return template.format(name=name, letter=after.bonus[-1])
        case steps.Guessed():
            return _("{name} guesses wrong.").format(name=name)
        case steps.Spelled(result=str()):
            return _("{name} spells {result}.").format(name=name, result=step.result)
    template = _("{name} has a wrong word. Letters found: {result}.")
    return template.format(name=name, result=player.result)


def _of_step(step: steps.Step, after: Game) -> str:
    """For any step but a clue, or a letter that is shown."""
    match step:
        case steps.MovesOn() | steps.Guessed() | steps.Spelled():
            is_to_me = step.who == ME and is_me_unnamed(after)
            return _of_me(step, after) if is_to_me else _of_player(step, after)
        case steps.Knows(who, is_sure=True):
            return _("{name} already knows the letter.").format(name=card_name(after, who))
        case steps.Knows(who):
            return _("{name} is unsure of the letter again.").format(name=card_name(after, who))
        case steps.Shifted(count):
            clues = after.mine[after.players[ME].place].clues[-count:]
            template = _("You had moved on: your next card takes {clues}.")
            return template.format(clues=listed(list(clues)))
        case Kept(place, letter=""):
            return _("Your card {number} is unsure again.").format(number=place + 1)
        case Kept(place, letter):
            template = _("You take your card {number} for {letter}.")
            return template.format(number=place + 1, letter=letter)
        case steps.Reached(place):
            return _("You hold your card {number}.").format(number=place + 1)
        case steps.Found(letters, is_bonus=True):
            return _("Bonus letters: {letter}.").format(letter=" ".join(letters))
        case steps.Found(letters):
            return _("Seen earlier: {letter}.").format(letter=" ".join(letters))
        case steps.Taken(cards):
            return _("Taken for another word: {letter}.").format(letter=" ".join(cards))
    return _("No more clues: it is time for the final words.")


def _about(step: steps.Step) -> Fact:
    """For any step but a clue, or a letter that is shown. The kinds are those of the actions."""
    match step:
        case steps.MovesOn(who):
            return Fact("next", player=who, card=who)
        case steps.Guessed(who, is_right):
            return Fact("right" if is_right else "wrong", player=who, card=who)
        case steps.Spelled(who, str() as word):
            return Fact("spell", player=who, card=who, word=word)
        case steps.Spelled(who):
            return Fact("miss", player=who, card=who)
        case Kept(place, letter):
            return Fact("set" if letter else "unset", player=ME, card=place + 1)
        case steps.Knows(who, is_sure):
            return Fact("knows" if is_sure else "unsure", player=who, card=who)
        case steps.Shifted(count):
            return Fact("shift", player=ME, target=count)
        case steps.Reached(place):
            return Fact("reached", player=ME, card=place + 1)
        case steps.Found(letters, is_bonus):
            return Fact("bonus" if is_bonus else "seen", card=letters)
        case steps.Taken(cards):
            return Fact("take", card=cards)
    return Fact("end")


def _together(game: Game, shown: list[Shown]) -> Iterator[Event]:
    if shown:
        about = Fact("letter", card=shown[0].card) if len(shown) == 1 else Fact("letters")
        pieces = [f"{card_name(game, step.card)} = {step.letter}" for step in shown]
        yield Event(about, ", ".join(pieces) + ".")


def _respelled(before: Game, after: Game) -> Iterator[Event]:
    """The clues about my cards that a stand's correction has changed."""
    for old, new in zip(before.heard, after.heard, strict=True):
        if old.word != new.word and MINE in new.word:
            sentence = _("So {old} was {new}.").format(old=old.word, new=new.word)
            yield Event(Fact("respelled", word=new.word), sentence)


def events(game: Game, move: steps.Move) -> Iterator[Event]:
    """One line's steps. The letters that turn up between two clues come in one sentence."""
    if isinstance(move, SetTable):
        after = steps.after_move(game, move)
        yield Event(Fact("table"), table_set(after, move.parts))
        yield from _respelled(game, after)
        return
    shown: list[Shown] = []
    respelled: list[Event] = []
    for before, step, after in steps.happenings(game, move):
        if isinstance(step, Shown):
            shown.append(step)
            respelled += _respelled(before, after)
        elif isinstance(step, Clue):
            yield from _together(game, shown)
            yield from _of_clue(before, step, after)
            shown = []
        else:
            yield Event(_about(step), _of_step(step, after))
    yield from _together(game, shown)
    yield from respelled


def told(game: Game, move: steps.Move) -> str:
    return " ".join(event.sentence for event in events(game, move))


def words_in(move: steps.Move) -> Iterator[str]:
    """Its final words, and its clues that hide no letter."""
    for step in steps.steps_of(move):
        if isinstance(step, Clue) and step.word.isalpha():
            yield step.word
        elif isinstance(step, steps.Spelled) and isinstance(step.result, str):
            yield step.result


def renamed(game: Game) -> str:
    return _("Players: {names}.").format(names=card_names(game, game.players))


def unknown_clue(view: str) -> str:
    return _("No word that we know fits {clue}: it is noted all the same.").format(clue=view)
