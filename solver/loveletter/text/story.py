"""The steps of a log as sentences, with what each has led to."""

from collections.abc import Iterator, Sequence

from solver.i18n import _, listed
from solver.loveletter.rules.cards import AIMED, ME, Card
from solver.loveletter.rules.game import Game
from solver.loveletter.rules.table import Table
from solver.loveletter.text.log import Word, after_step, meaning, read_words, steps
from solver.loveletter.text.names import card_name, edition_name, player_name
from solver.loveletter.text.results import tokens_sentence


def _about(player: str, mine: str, theirs: str, card: Card) -> str:
    return (mine if player == ME else theirs).format(name=player, card=card_name(card))


def _play(before: Table, words: Sequence[Word], then: Table) -> Iterator[str]:
    (_kind, player), (_kind, card), *rest = words
    said = _about(player, _("I play {card}"), _("{name} plays {card}"), card)
    target = next((name for kind, name in rest if kind == "player" and card in AIMED), None)
    if target:
        said = _("{play}, at {name}").format(play=said, name=player_name(target))
    if target and card == "garde":
        guess = next(named for kind, named in rest if kind == "card")
        result = _("{play}: {card} is a miss") if target in then.hands else _("{play}: a hit")
        said = result.format(play=said, card=card_name(guess))
    elif target and card == "baron" and before.hands.keys() == then.hands.keys():
        said = _("{play}: a tie").format(play=said)
    yield said
    for name, discards in then.discards.items():
        for shown in discards[len(before.discards[name]) + (name == player) :]:
            yield _about(name, _("I discard {card}"), _("{name} discards {card}"), shown)
        if name in before.hands and name not in then.hands:
            yield _("I am out") if name == ME else _("{name} is out").format(name=name)
    if target and player == ME and card == "pretre":
        if seen := then.belief.pinned(then.hands[target]):
            yield _("{name} shows {card}").format(name=target, card=card_name(seen))
    elif then.my_cards and then.hands[ME] not in (before.hands[ME], before.drawn):
        yield _("I hold {card}").format(card=card_name(then.my_cards[0]))


def _at_table(before: Table, words: Sequence[Word], then: Table) -> Iterator[str]:
    if words[0][0] != "player":
        words = [("player", ME), *words]
    (_kind, player), (kind, _word), *rest = words
    if kind == "card":
        yield from _play(before, words, then)
    elif kind == "shows":
        yield _about(player, _("I hold {card}"), _("{name} shows {card}"), rest[0][1])
    else:
        said = _("I hold {card}") if before.awaits_my_card else _("I draw {card}")
        yield said.format(card=card_name(rest[0][1]))
        if played := rest[1:]:
            drawn = before.copy()
            drawn.draw(rest[0][1])
            yield from _play(drawn, [words[0], *played[played[0] == words[0] :]], then)


def _sentences(game: Game, step: Sequence[str], then: Game) -> Iterator[str]:
    before, table, kind = game.table, then.table, meaning(step[0])
    if not table:
        yield _("edition {edition}").format(edition=edition_name(then.edition.name))
    elif not before:
        yield _("Players: {names}").format(names=listed([*map(player_name, table.players)]))
    elif "round" in map(meaning, step):
        yield _("Round {round}").format(round=then.round)
    elif kind == "tokens":
        goal = then.edition.tokens_to_win[len(table.players)]
        yield tokens_sentence(then.tokens, goal).removesuffix(".")
    elif kind == "faceup":
        cards = [card_name(card) for _kind, card in read_words(table, step[1:])]
        yield _("Face up: {cards}").format(cards=listed(cards))
    else:
        yield from _at_table(before, read_words(table, step), table)


def told(game: Game, line: str, end: Game) -> str:
    """A line that led from that game to `end`."""
    sentences, all_steps = [], list(steps(line))
    for number, step in enumerate(all_steps, 1):
        then = end if number == len(all_steps) else after_step(game, step)
        sentences += [f"{said[0].upper()}{said[1:]}." for said in _sentences(game, step, then)]
        game = then
    return " ".join(sentences)
