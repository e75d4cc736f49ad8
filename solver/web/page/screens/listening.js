// The settings for the ear: reading aloud, and secrets.

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { isAloud, wearsEarphones } from "../core/preferences.js";
import { save } from "../core/store.js";
import { hush, lackingVoice } from "../core/voice.js";
import { toggle } from "../parts/form.js";

/** @param {boolean} isOn */
function setAloud(isOn) {
  save("aloud", isOn);
  if (!isOn) hush();
}

export const listeningSettings = () => [
  toggle(
    _("Read aloud"),
    _("With a voice of this device. Leave it off if you use a screen reader."),
    isAloud(),
    setAloud,
  ),
  isAloud() &&
    h(
      lackingVoice() ? "p.caution" : "p.note",
      { "data-told": true },
      lackingVoice() || _("Lettrier now reads the moves and its answers aloud."),
    ),
  toggle(
    _("I wear earphones"),
    _("Secrets, such as your hand or your clue, are then said without your asking."),
    wearsEarphones(),
    (isOn) => save("earphones", isOn),
  ),
];
