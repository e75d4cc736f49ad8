"""Reading aloud, secrets, and the screen that stays lit. The voices and the lock are stand-ins."""

import json

import pytest

from tests.web.listener import Listener
from tests.web.player import expect

pytestmark = pytest.mark.slow

SPEECH = """
const speech = Object.assign(new EventTarget(), {
  voices: %s,
  said: [],
  getVoices: () => speech.voices,
  speak: ({ voice, text }) => speech.said.push([voice.name, text.replace(/\\s/g, " ").trim()]),
  cancel() {},
});
Object.defineProperty(window, "speechSynthesis", { value: speech });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""
LOCKS = """
window.locks = [];
async function request() {
  const lock = { released: false, release: async () => (lock.released = true) };
  locks.push(lock);
  return lock;
}
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""
REMOTE = {"name": "remote", "lang": "fr-FR", "localService": False, "default": True}
FRENCH = {"name": "French", "lang": "fr_CA", "localService": True}
ENGLISH = {"name": "English", "lang": "en-GB", "localService": True}


def with_voices(player, language, *voices):
    player.page.add_init_script(SPEECH % json.dumps(voices))
    listener = Listener(player, language)
    listener.visit("settings")
    return listener


def spoken(player):
    return player.page.evaluate("() => speechSynthesis.said.splice(0)")


def test_without_a_local_french_voice_the_page_says_so_and_is_silent(player):
    player = with_voices(player, "fr", REMOTE, ENGLISH)
    player.switch("Lire à voix haute")
    player.sees("pas de voix française installée", "main")
    player.visit("check=maison")
    player.sees("Valable", "main")
    assert spoken(player) == []

    player.page.evaluate(
        """voice => {
            speechSynthesis.voices.push(voice);
            speechSynthesis.dispatchEvent(new Event("voiceschanged"));
        }""",
        FRENCH,
    )
    player.tap("Répéter")
    [(voice, text)] = spoken(player)
    assert (voice, "maison. Valable." in text) == ("French", True)


def test_a_word_has_a_french_voice_in_an_english_sentence_and_on_a_sheet(player):
    player = with_voices(player, "en", REMOTE, ENGLISH, FRENCH)
    assert spoken(player) == []
    player.switch("Read aloud")
    player.start("jarnac", Who_starts="Léa")
    player.spell("CARIESCARIES")
    spoken(player)
    player.tap("Done")
    assert spoken(player)[:2] == [["English", "Léa lays"], ["French", "caries"]]
    player.tap("CARIES")
    expect(player.scope.get_by_role("log")).to_contain_text("caries. Valid.")
    assert ["French", "caries"] in spoken(player)
    player.tap("Close")
    assert spoken(player) == []


def test_a_secret_is_spoken_only_on_request_or_into_earphones(player):
    player = with_voices(player, "en", ENGLISH)
    player.switch("Read aloud")
    player.sees("no local French voice", "main")
    player.start("loveletter", Player_2="Léa", Player_3="Paul")
    player.tap("Comtesse", "Me", "Prêtre", "Prêtre", "Léa", "I see Roi", "Read the table")
    player.tap("Undo", "Undo", "Undo", "Redo")
    player.type("me princesse")
    said = " ".join(text for _voice, text in spoken(player))
    assert "I play Prêtre, at Léa." in said
    assert said.endswith("That is refused.")
    assert ("Comtesse" in said, "Roi" in said) == (False, False)

    player.tap("My secrets")
    assert "Your hand: Comtesse." in spoken(player)[0][1]
    player.tap("Repeat")
    assert spoken(player) == [["English", "That is refused."]]

    player.visit("settings")
    player.switch("I wear earphones")
    player.visit("loveletter")
    player.tap("Me", "Garde")
    assert spoken(player)[-1][1].startswith("I draw Garde. Your best play:")


def test_the_screen_stays_lit_during_a_game_only(player):
    def held():
        return player.page.evaluate("() => locks.map((lock) => !lock.released)")

    player.page.add_init_script(LOCKS)
    player.visit()
    assert held() == []
    player.start("loveletter")
    player.tap("Baron")
    assert held() == [True]
    # The browser lets go of it whenever the page is out of sight.
    player.page.evaluate(
        "() => { locks[0].release(); document.dispatchEvent(new Event('visibilitychange')); }"
    )
    assert held() == [False, True]
    player.tap("Back")
    assert held() == [False, False]


def test_a_dealt_word_is_kept_even_from_earphones(player):
    player = with_voices(player, "en", ENGLISH)
    player.switch("Read aloud")
    player.switch("I wear earphones")
    player.visit("letterjam/new")
    player.tap("Deal the words with this phone", "Show the word")
    player.hears("The word for the phone's owner.")
    player.tap("My secrets")
    word, letters, _end = player.heard.split(".")
    assert letters.strip() == ", ".join(word.upper())
