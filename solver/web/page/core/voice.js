// The browser's speech. Only a voice of the device itself is used: others send the text to a server.

import { _, language } from "./i18n.js";

/** A stretch of a sentence in one language. @typedef {{text: string, lang: string}} Piece */

const speech = /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);

/** Whether the player has done something since the voice began. */
let isOvertaken = false;
for (const type of ["click", "keydown"]) addEventListener(type, () => (isOvertaken = true), true);

/** The device's default if it suits, else one of its own region. @param {string} lang */
function localVoice(lang) {
  const local = (speech?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.split(/[-_]/)[0].toLowerCase() === lang,
  );
  return (
    local.find((voice) => voice.default) ??
    local.find((voice) => voice.lang.replace("_", "-") === navigator.language) ??
    local.at(0)
  );
}

export const canSpeak = () => Boolean(localVoice(language()));

/** Which voice is lacking, as a sentence; or nothing. */
export function lackingVoice() {
  if (canSpeak())
    return localVoice("fr") ? "" : _("This device has no local French voice for the words.");
  return language() === "fr"
    ? _("This device has no local French voice, so nothing is read aloud.")
    : _("This device has no local English voice, so nothing is read aloud.");
}

/** Browsers list their voices late. @param {() => unknown} listener */
export const onVoices = (listener) => speech?.addEventListener?.("voiceschanged", listener);

export const hush = () => speech?.cancel();

/** The answer to a touch cuts the voice short; an automatic move waits its turn. @param {Piece[]} pieces */
export function speak(pieces) {
  const usual = localVoice(language());
  if (!speech || !usual) return;
  if (isOvertaken) hush();
  isOvertaken = false;
  for (const { text, lang } of pieces.filter((piece) => /[\p{L}\d]/u.test(piece.text))) {
    const utterance = new SpeechSynthesisUtterance(text);
    const voice = localVoice(lang) ?? usual;
    utterance.voice = voice;
    utterance.lang = voice.lang;
    speech.speak(utterance);
  }
}
