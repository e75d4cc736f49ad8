// The first screen: one card for each game.

import { h, row } from "../core/dom.js";
import { go } from "../core/frame.js";
import { _ } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { tile, tiles } from "../parts/tiles.js";
import { FOLLOWED } from "./all.js";
import { cameraButton } from "./photo/camera.js";
import { photograph } from "./position/screen.js";

/** @param {string} kind @param {import("../core/dom.js").Child} art @param {string} purpose */
function card(kind, art, purpose) {
  const { name, play } = FOLLOWED[kind];
  const { title: game, over } = play.saved ?? {};
  const under = game && (over ? _("Finished: {game}", { game }) : _("Resume: {game}", { game }));
  return h(
    `a.game.${kind}`,
    { href: `#${kind}` },
    h("span.art", { "aria-hidden": true }, art),
    h("strong", {}, name()),
    h("small", {}, under || purpose),
  );
}

/** @param {string} address @param {import("../core/dom.js").Child} label */
const link = (address, label, kind = "") => h(`a.button.${kind}`, { href: `#${address}` }, label);

/** @param {File} file */
function openPhoto(file) {
  addEventListener("hashchange", () => photograph(file), { once: true });
  go("position");
}

/** @returns {import("../core/frame.js").Screen} */
export const homeScreen = () => ({
  picture: () => ({
    title: tiles("LETTRIER"),
    tools: h("a.icon", { href: "#settings", "aria-label": _("Settings") }, icon("settings")),
    table: [
      h(
        "div.games",
        {},
        card(
          "jarnac",
          [tile("J"), tile("A"), tile("R", "added")],
          _("Follow a game, or play Lettrier"),
        ),
        card(
          "letterjam",
          [..."J?M"].map((letter) => tile(letter, "paper")),
          _("Clues, odds and your final word"),
        ),
        card(
          "jackmot",
          [tile("MO", "green"), tile("TUS", "pink")],
          _("The best cell for your cards"),
        ),
        card("loveletter", [tile("8", "royal"), tile("♥", "royal")], _("Who holds which card?")),
      ),
      h("div.row", {}, link("train", _("Training")), link("games", _("Past games"))),
    ],
    dock: [
      row(link("position", _("Is there a Jarnac?"), "main"), cameraButton(openPhoto)),
      row(link("dictionary", [icon("book"), _("Is that a word?")], "main")),
    ],
  }),
});
