// Language, colours, family mode, and this phone's data as one file.

import { exportAll } from "../core/backup.js";
import { button, h, row } from "../core/dom.js";
import { fileButton } from "../core/files.js";
import { change } from "../core/frame.js";
import { _, language } from "../core/i18n.js";
import { applyPreferences, isFamily, textSize } from "../core/preferences.js";
import { load, save } from "../core/store.js";
import * as engine from "../engine.js";
import { choiceField, titled, toggle } from "../parts/form.js";
import { keypadPicker } from "../parts/rack.js";
import { openFile } from "./importing.js";
import { listeningSettings } from "./listening.js";

/** @param {string} title @param {string} name @param {string} chosen @param {[string, import("../core/dom.js").Child][]} choices */
function preference(title, name, chosen, choices) {
  /** @param {string} value */
  const choose = (value) =>
    change(() => {
      save(name, value);
      applyPreferences();
    });
  return choiceField(title, choices, chosen, choose);
}

/** @returns {import("../core/frame.js").Screen} */
export function settingsScreen() {
  const form = () => [
    preference(_("Language"), "lang", language(), [
      ["fr", h("span", { lang: "fr" }, "Français")],
      ["en", h("span", { lang: "en" }, "English")],
    ]),
    preference(_("Colours"), "theme", load("theme", ""), [
      ["", _("Automatic")],
      ["light", _("Light")],
      ["dark", _("Dark")],
    ]),
    preference(_("Text size"), "text", textSize(), [
      ["100", _("Usual")],
      ["150", _("Large")],
      ["200", _("Double")],
    ]),
    listeningSettings(),
    keypadPicker(),
    toggle(
      _("Family mode"),
      _("Lettrier suggests no rude or adult word. They can still be played."),
      isFamily(),
      (on) => save("family", on),
    ),
    titled(
      _("Your games and house words"),
      row(button(_("Export all"), exportAll), fileButton(_("Import"), openFile)),
      _("They are kept in this browser only. Safari may erase them after a week without a visit."),
    ),
    engine.settings(),
  ];
  return { picture: () => ({ title: _("Settings"), back: "", table: h("div.form", {}, form()) }) };
}
