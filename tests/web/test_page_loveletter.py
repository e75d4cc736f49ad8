"""Love Letter by thumb, and by ear."""

import pytest

from tests.web.listener import Listener

pytestmark = pytest.mark.slow


def test_a_round_to_its_end(player):
    player.start("loveletter", Player_2="Léa", Player_3="Paul")
    player.tap("Baron", "Léa", "Garde", "Paul", "Roi", "Miss")
    player.lacks("Roi", "[aria-label=Paul] .odds")
    player.reload()
    player.tap("Baron", "Léa", "Léa out", "Discards Prêtre")
    player.sees("out", "[aria-label=Léa]")
    player.tap("Princesse")
    player.sees("Baron → Paul · win 100%", "main .said")
    player.tap("Baron", "Discards Roi")
    player.sees("Round won by me")
    player.tap("Deal again")
    player.sees("♥ 1/5", "[aria-label=Me]")


def test_two_players_see_what_they_have_tapped_and_every_answer(player):
    player.page.set_viewport_size({"width": 320, "height": 568})
    player.start("loveletter", "One fewer", Player_2="Léa")
    player.tap("Cards face up", "Garde", "Prince")
    player.sees("Face up: Garde, Prince…", "#dock")
    player.tap("Garde", "Prêtre", "Léa", "Baron")
    player.sees("Who loses?", "#dock")
    assert player.page.locator("#dock").evaluate("dock => dock.scrollHeight <= dock.clientHeight")


def test_the_zman_edition_lasts_past_the_first_tap(player):
    player.start("loveletter", "Z-Man")
    player.tap("Chancelier")
    assert player.view("loveletter")["hand"] == ["chancelier"]


def test_undo_drops_a_question_first_and_never_erases_the_players(player):
    player.start("loveletter", Player_2="Léa", Player_3="Paul")
    assert not player.can("Undo")
    player.tap("Baron", "Léa", "Garde", "Paul")
    player.sees("Léa plays Garde, at Paul…", "#dock")
    player.tap("Undo")
    player.sees("Question dropped", "#dock")
    player.sees("Baron", ".held")
    player.tap("Undo")
    player.sees("1 move undone: I hold Baron.", "#dock")
    assert not player.can("Undo")
    player.sees("Léa", ".seats")


def test_the_edition_says_how_many_may_play(player):
    player.visit("loveletter/new")
    player.tap("One more")
    assert not player.can("One more")
    player.tap("Z-Man", "One more", "One more")
    assert not player.can("One more")


def test_any_text_is_a_name(player):
    names = ["Anne (maman)", "J.P.", "L'ours", "Petit Prince"]
    fields = {f"Player_{seat}": name for seat, name in enumerate(names, 2)}
    player.start("loveletter", "Z-Man", "One more", "One more", **fields)
    player.tap("Baron", "J.P.", "Garde")
    assert player.page.locator("#dock .face").count() == 0
    player.tap("Petit Prince", "Roi", "Hit")
    player.reload()
    assert player.page.locator(".seat h2 > span").all_inner_texts() == ["Me", *names]
    player.sees("out", '[aria-label="Petit Prince"]')


def test_a_whole_game_in_english(player):
    player.start("loveletter", Player_2="Léa", Player_3="Paul")
    for round_ in range(5):
        if round_:
            player.tap("Deal again")
        player.tap("Princesse", "Léa", "Baron", "Paul", "Léa out", "Discards Prêtre")
        player.tap("Baron", "Discards Prince")
    player.sees("Game won by me.", "#dock")
    player.lacks("Game won", "main .said")
    assert player.can("New game")


def test_a_whole_game_by_ear_in_french(player):
    player = Listener(player, "fr")
    player.visit("loveletter/new")
    player.tap("Un de plus")
    for seat, name in enumerate(["Léa", "J.P.", "Zoé"], 2):
        player.fill(f"Joueur {seat}", name)
    player.tap("Commencer la partie")
    for round_ in range(4):
        if round_:
            player.tap("Nouvelle donne")
        player.tap("Princesse")
        if not round_:
            player.hears("Carte notée. Qui commence ?")
        player.tap("Léa", "Garde", "J.P.", "Roi", "Touché")
        player.hears(
            "Léa joue : Garde, sur J.P. ; touché. J.P. défausse : Roi. J.P. est hors jeu. "
            "Que joue Zoé ?"
        )
        player.tap("Baron", "Léa", "Léa perd", "Défausse Prêtre", "Baron")
        player.hears("Carte notée. Quelle carte jouez-vous ?")
        player.tap("Baron", "Défausse Prince")
    assert player.heard.count("Victoire pour moi.") == 1
    assert not any("Princesse" in text for text in player.announcements)
    player.tap("Lire la table")
    assert "Zoé, hors jeu, jetons : 0 sur 4. Joué : Baron, Prince." in player.heard
    player.heard_nothing_amiss()
    assert player.view("loveletter")["record"].splitlines()[-5:] == [
        "hand princesse",
        'Léa garde "J.P." roi, hit',
        "Zoé baron Léa, Léa out pretre",
        "me draws baron",
        "me baron Zoé, Zoé out prince",
    ]


def test_tokens_already_won_and_the_last_winner_starts(player):
    player.start("loveletter", Player_2="Léa", Player_3="me")
    player.tap("Tokens already won")
    player.tap("3", within="dialog [aria-label=Léa]")
    player.tap("Done")
    player.sees("♥ 3/5", "[aria-label=Léa]")
    player.type('hand baron; Léa garde "me" roi, hit; me draws garde; me baron Léa, I lose')
    player.tap("Deal again", "Baron")
    player.sees("What does Léa play?", "#dock")
    player.tap("Me")
    player.sees("Which card do you draw?", "#dock")
