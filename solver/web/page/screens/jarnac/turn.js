// The dock of a Jarnac game: a pad for whichever actions are lawful now.

import { button, h, row } from "../../core/dom.js";
import { attempt, change } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { asking, eraseKey, rack } from "../../parts/rack.js";
import { sentences } from "../../parts/tiles.js";
import { actionButton, cancelButton } from "../game.js";
import { composer, pool } from "./composer.js";

/** @typedef {import("./view.js").Table} Table */

/** @param {Table} play */
const mover = ({ view }) => view.sides[view.turn - 1];

/** @param {Table} play @param {string} id @param {import("./view.js").Draft["mode"]} mode */
function modeButton(play, id, mode, kind = "", key = "") {
  const action = play.action(id);
  return (
    action &&
    button(action.label, () => play.redraft({ mode }), kind, {
      "data-key": key,
    })
  );
}

/** One button, which tells a little more at each tap. @param {Table} play */
export function hintButton(play, kind = "") {
  const { jarnac } = play.view;
  if (jarnac && !jarnac.jarnac) return null;
  const next = jarnac
    ? { whether: "hint_where", where: "hint_which", all: "take" }[jarnac.told]
    : "hint";
  if (next === "take") return actionButton(play, next, "danger", "", { "data-key": "?" });
  return actionButton(play, next, kind, "", { "data-key": "?", "data-id": "hint" });
}

/** The verdict is shown first, and the table has the last word. @param {Table} play */
function challengeButton(play) {
  const action = play.action("challenge");
  const open = async () => {
    const { messages } = await play.peek(action?.line ?? "");
    play.draft = { mode: "challenge", verdicts: messages };
  };
  return action && button(action.label, () => attempt(open), "", { "data-key": "*" });
}

/** @param {Table} play */
const challenge = (play) => [
  h("div.ask", {}, sentences(play.draft.verdicts ?? [])),
  row(
    actionButton(play, "challenge", "main", _("Follow the dictionary"), { "data-key": "Enter" }),
    cancelButton(play),
  ),
  row(
    actionButton(play, "uphold", "", _("The table accepts it")),
    actionButton(play, "overturn", "", _("The table refuses it")),
  ),
];

/** Letters that come out of the bag. @param {Table} play @param {number} count @param {(letters: string) => unknown} done */
function fromBag({ view, draft }, count, done, putBack = "") {
  const typed = draft.typed ?? "";
  /** @param {string} letter */
  const has = (letter) =>
    putBack.includes(letter) || typed.split(letter).length <= view.tiles_left[letter];
  return rack({
    typed,
    count,
    done,
    has,
    set: (letters) => Object.assign(draft, { typed: letters }),
  });
}

/** @param {Table} play */
function exchange(play) {
  const { view, draft } = play;
  const { reserve } = mover(play);
  const needs = play.action("exchange")?.needs;
  const given = needs === "drawn" ? reserve : (draft.given ?? "");
  if (given.length >= view.exchange_gives && needs !== "given") {
    /** @param {string} drawn */
    const done = (drawn) => play.act("exchange", needs === "drawn" ? drawn : `${given} ${drawn}`);
    const question = _("For {letters}, {name} draws", {
      letters: [...given].join(" "),
      name: mover(play).name,
    });
    return [
      asking(question, draft.typed, view.exchange_draws),
      row(cancelButton(play)),
      fromBag(play, view.exchange_draws, done, given),
    ];
  }
  /** @param {string} letters */
  const set = (letters) =>
    needs === "given" && letters.length === view.exchange_gives
      ? play.act("exchange", letters)
      : change(() => Object.assign(draft, { given: letters }));
  return [
    asking(_("Which tiles go back in the bag?"), given, view.exchange_gives),
    h(
      "div.pool",
      {},
      pool(reserve, given, (letter) => set(given + letter)),
    ),
    h(
      "div.row.tools",
      {},
      cancelButton(play),
      eraseKey(() => set(given.slice(0, -1)), !given),
    ),
  ];
}

/** @param {Table} play @param {"lay" | "steal"} id @param {string} question */
function word(play, id, question) {
  const { view, draft } = play;
  const { board, reserve } = view.sides[id === "lay" ? view.turn - 1 : 2 - view.turn];
  const rules = play.action("check") && !view.computer ? view.rules : undefined;
  return composer({
    draft,
    lines: board,
    reserve: id === "lay" ? reserve : view.loot,
    shortest: view.sizes.shortest_line,
    question,
    rules,
    done: (typed) => play.act(id, typed),
  });
}

/** @param {Table} play */
export function turnDock(play) {
  const { view, draft } = play;
  const { name } = mover(play);
  const isComposing = Boolean(draft.typed || draft.line);
  if (draft.mode === "challenge") return challenge(play);
  if (draft.mode === "exchange") return exchange(play);
  if (draft.mode === "steal")
    return [
      word(play, "steal", _("Jarnac! Tap the line to steal, or the tiles of a new word.")),
      !isComposing && row(cancelButton(play)),
    ];
  if (play.action("pass")) {
    const pass = row(
      actionButton(play, "advise"),
      challengeButton(play),
      actionButton(play, "pass", "main", "", { "data-key": "." }),
    );
    if (!play.action("lay")) return [asking(_("{name} has nothing to lay.", { name })), pass];
    return [
      word(play, "lay", _("{name}: tap a line to extend it, or tiles for a new word.", { name })),
      !isComposing && pass,
    ];
  }
  const others = row(
    play.action("exchange")?.needs
      ? modeButton(play, "exchange", "exchange", "", "=")
      : actionButton(play, "exchange"),
    challengeButton(play),
    hintButton(play),
    modeButton(play, "steal", "steal", "danger.outline", "!"),
  );
  if (play.action("draw")?.needs) {
    return [
      others,
      asking(_("{name} draws", { name }), draft.typed, view.owed),
      fromBag(play, view.owed, (letters) => play.act("draw", letters)),
    ];
  }
  const main = actionButton(play, play.action("draw") ? "draw" : "end", "main", "", {
    "data-key": "Enter",
  });
  return [
    asking(
      play.action("end")
        ? _("Last chance to call Jarnac, {name}.", { name })
        : _("Your turn, {name}.", { name }),
    ),
    others,
    row(main),
  ];
}
