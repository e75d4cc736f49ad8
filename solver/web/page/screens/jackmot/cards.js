// JackMot's cards: how they are drawn, and how one is tapped in.

import { secretly } from "../../core/announcer.js";
import { phrase, spelt } from "../../core/diction.js";
import { button, h, row } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { asking, draftRack } from "../../parts/rack.js";
import { dotted } from "./view.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("./view.js").View} View */

/** A face is spelt, since ON and ONS sound alike. @param {import("./view.js").Face} face */
export const faceName = ({ letters, fruit }) => phrase(spelt(letters), fruit);

/** @param {import("./view.js").Card} card */
export function handCardName({ card: number, green, pink }) {
  const faces = [
    green && _("green face {face}", { face: faceName(green) }),
    pink && _("pink face {face}", { face: faceName(pink) }),
  ];
  return _("Card {number}: {faces}", { number, faces: faces.filter(Boolean).join("; ") });
}

/** @param {View} view @param {import("./view.js").Face} face */
export const face = ({ pictures }, { letters, fruit }, kind = "") =>
  h(
    `span.tile.side.${kind}`,
    {},
    dotted(letters),
    fruit &&
      h(
        "i",
        { role: "img", "aria-label": fruit },
        Object.hasOwn(pictures, fruit) ? pictures[fruit] : fruit,
      ),
  );

/** @param {View} view @param {import("./view.js").Card} card */
export const twoFaced = (view, { green, pink }) => [
  green && face(view, green, "green"),
  pink && face(view, pink, "pink"),
];

/** The card that is being tapped in, for its cell of the grid. @param {Table["draft"]} draft */
export const tappedCard = ({ cell, faces, typed }) =>
  cell && { ...cell, letters: faces?.[0] ?? (typed || "?"), fruit: null };

/** @param {Table} play @param {(fruit: string) => unknown} done */
function fruits({ view }, done) {
  const others = view.fruits.filter(({ fruit }) => !Object.hasOwn(view.pictures, fruit));
  const keys = Object.entries(view.pictures).map(([fruit, picture]) =>
    button(picture, () => done(fruit), "key.fruit", { "aria-label": fruit }),
  );
  const none = button(_("No fruit"), () => done(""), "key.tool.wide", { "data-key": "Enter" });
  return [
    others.length > 0 &&
      h(
        "div.chips",
        {},
        others.map(({ label }) => button(label, () => done(label))),
      ),
    h("div.pool", {}, keys, none),
  ];
}

/**
 * One fruit for the whole card, unless the player says that each face has its own.
 * @param {Table} play @param {string[]} faces @param {(faces: string[]) => unknown} done
 * @param {import("../../core/dom.js").Child} back
 */
function fruitPad(play, faces, done, back) {
  const told = play.draft.fruits;
  const shown = faces.filter(Boolean);
  /** @param {string} fruit */
  function choose(fruit) {
    const chosen = told ? [...told, fruit] : faces.map(() => fruit);
    /** @param {string} letters @param {number} place */
    const written = (letters, place) =>
      letters && chosen[place] ? `${letters}:${chosen[place]}` : letters;
    if (chosen.length < faces.length) play.amend({ fruits: chosen });
    else done(faces.map(written));
  }
  const apart = () => play.amend({ fruits: [] });
  const letters = dotted(told ? faces[told.length] : shown.join(" / "));
  return [
    secretly(asking(_("The fruit of {letters}", { letters })), _("Which fruit?")),
    fruits(play, choose),
    row(back, !told && shown.length > 1 && button(_("A fruit for each face"), apart)),
  ];
}

/**
 * The letters of each face, then the fruit.
 * @param {Table} play @param {[question: string, sizes: number[]][]} questions one for each face
 * @param {(faces: string[]) => unknown} done takes each as a line writes it
 * @param {import("../../core/dom.js").Child} others the buttons beside it
 */
export function cardPad(play, questions, done, others) {
  const { draft } = play;
  const { faces = [], typed = "" } = draft;
  const stepBack = () =>
    play.amend({ faces: faces.slice(0, -1), typed: faces.at(-1), fruits: undefined });
  const back = button(_("Back"), stepBack, "", { "data-key": "Escape" });
  const beside = faces.length ? back : others;
  if (faces.length === questions.length) return fruitPad(play, faces, done, back);
  const mayBeSkipped = questions.length > 1 && (faces.length === 0 || faces[0] !== "");
  const [question, sizes] = questions[faces.length];
  const isWhole = typed ? sizes.includes(typed.length) : mayBeSkipped;
  return [
    asking(question, dotted(typed)),
    draftRack(draft, {
      most: Math.max(...sizes),
      least: isWhole ? 0 : Infinity,
      signs: { ".": _("Dot") },
      beside,
      done: (letters) => play.amend({ faces: [...faces, letters], typed: "" }),
    }),
  ];
}
