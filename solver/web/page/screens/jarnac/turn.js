// The dock of a Jarnac game: a pad for whichever actions are lawful now.

import { told } from "../../core/announcer.js";
import { button, h, row } from "../../core/dom.js";
import { attempt } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { asking, draftRack, eraseKey } from "../../parts/rack.js";
import { sentences } from "../../parts/tiles.js";
import { actionButton, cancelButton } from "../controls.js";
import { composer, pool } from "./composer.js";
import { nextStepButton } from "./plan.js";
import { otherSide } from "./view.js";

/** @typedef {import("./view.js").Table} Table */

/** @param {Table} play */
const mover = ({ view }) => view.sides[view.turn - 1];

/** @param {Table} play */
const isMine = ({ view }) => view.turn === view.me;

/** @param {Table} play */
const isComposing = ({ draft }) => Boolean(draft.typed || draft.line);

/** @param {Table} play @param {string} id @param {import("./view.js").Draft["mode"]} mode */
function modeButton(play, id, mode, kind = "", key = "") {
  const action = play.action(id);
  return action && button(action.label, () => play.redraft({ mode }), kind, { "data-key": key });
}

/** One button, which tells a little more at each tap, and then takes the first coup. @param {Table} play */
function hintButton(play) {
  const { answer } = play.view;
  if (answer && !answer.jarnac) return null;
  if (answer?.told === "all") {
    const take = (answer.known ?? answer.expert)?.take;
    return (
      take && button(_("Take the Jarnac"), () => play.send(take), "danger", { "data-key": "?" })
    );
  }
  const next = answer ? { whether: "hint_where", where: "hint_which" }[answer.told] : "hint";
  return actionButton(play, next, "", "", { "data-key": "?", "data-id": "hint" });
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
  function has(letter) {
    const drawn = [...typed].filter((other) => other === letter).length;
    return putBack.includes(letter) || drawn < view.tiles_left[letter];
  }
  return draftRack(draft, { count, done, has });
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
    const letters = [...given].join(" ");
    const question = isMine(play)
      ? _("For {letters}, I draw", { letters })
      : _("For {letters}, {name} draws", { letters, name: mover(play).name });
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
      : play.amend({ given: letters });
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
  const side = id === "lay" ? view.turn : otherSide(view.turn);
  const { board, reserve } = view.sides[side - 1];
  const rules = play.action("check") && !view.computer ? view.rules : undefined;
  return composer({
    draft,
    lines: board,
    reserve: id === "lay" ? reserve : view.loot,
    shortest: view.sizes.shortest_line,
    question,
    rules,
    open: view.words,
    done: (typed) => play.act(id, typed),
  });
}

/** The mover lays words, until he passes. @param {Table} play */
function laying(play) {
  const { name } = mover(play);
  const step = nextStepButton(play);
  const pass = row(
    step ?? actionButton(play, "advise"),
    challengeButton(play),
    actionButton(play, "pass", step ? "" : "main", "", { "data-key": "." }),
  );
  if (!play.action("lay")) {
    const nothing = isMine(play)
      ? _("I have nothing to lay.")
      : _("{name} has nothing to lay.", { name });
    return [asking(nothing), pass];
  }
  const question = isMine(play)
    ? _("Tap a line to extend it, or tiles for a new word.")
    : _("{name}: tap a line to extend it, or tiles for a new word.", { name });
  return [word(play, "lay", question), !isComposing(play) && pass];
}

/** @param {Table} play */
const stealing = (play) => [
  word(play, "steal", _("Jarnac! Tap the line to steal, or the tiles of a new word.")),
  !isComposing(play) && row(cancelButton(play)),
];

/** What may be done before a draw, or in its place. @param {Table} play */
const beforeDrawing = (play) =>
  row(
    play.action("exchange")?.needs
      ? modeButton(play, "exchange", "exchange", "", "=")
      : actionButton(play, "exchange"),
    challengeButton(play),
    hintButton(play),
    modeButton(play, "steal", "steal", "danger.outline", "!"),
  );

/** At the table, the letters come out of a real bag, and are tapped in. @param {Table} play */
function drawing(play) {
  const { view, draft } = play;
  const { name } = mover(play);
  // A Jarnac that is being told needs the room that the keypad would take.
  if (view.answer?.jarnac && draft.mode !== "draw")
    return [beforeDrawing(play), row(modeButton(play, "draw", "draw"))];
  const question = isMine(play) ? _("I draw") : _("{name} draws", { name });
  const asked = isMine(play) ? _("What do you draw?") : _("What does {name} draw?", { name });
  return [
    beforeDrawing(play),
    told(asking(question, draft.typed, view.owed), asked),
    fromBag(play, view.owed, (letters) => play.act("draw", letters)),
  ];
}

/** One tap draws from Lettrier's own bag, or ends the game. @param {Table} play */
function goingOn(play) {
  const main = actionButton(play, play.action("draw") ? "draw" : "end", "main", "", {
    "data-key": "Enter",
  });
  const lastCall = isMine(play)
    ? _("My last chance to call Jarnac.")
    : _("Last chance to call Jarnac, {name}.", mover(play));
  return [asking(play.action("end") ? lastCall : play.view.prompt), beforeDrawing(play), row(main)];
}

/** @param {Table} play */
export function turnDock(play) {
  const { mode } = play.draft;
  if (mode === "challenge") return challenge(play);
  if (mode === "exchange") return exchange(play);
  if (mode === "steal") return stealing(play);
  if (play.action("pass")) return laying(play);
  return play.action("draw")?.needs ? drawing(play) : goingOn(play);
}
