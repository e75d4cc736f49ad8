// “Is there a Jarnac?”: one position, copied when somebody passes, and its answer.

import { button, h, row } from "../../core/dom.js";
import { attempt, change } from "../../core/frame.js";
import { currentGame } from "../../core/games.js";
import { _ } from "../../core/i18n.js";
import { iconButton } from "../../core/icons.js";
import { Lookup, outcome } from "../../core/lookup.js";
import { markWords, wordMark } from "../../core/marks.js";
import { save } from "../../core/store.js";
import { textField } from "../../parts/form.js";
import { asking } from "../../parts/rack.js";
import { answerCards, everyPlay, litPlaces } from "../jarnac/answer.js";
import { cameraButton, readPhoto } from "../photo/camera.js";
import { checkingDock, checkingPrompt, checkingTable } from "../photo/checking.js";
import {
  choosePlace,
  chosenPlace,
  keypadDock,
  leavePlace,
  positionBoard,
  reserveName,
} from "./editor.js";
import {
  alter,
  EMPTY,
  isBlank,
  kept,
  loot,
  mayUndo,
  RESERVE,
  SIZES,
  undo,
  withLettersAt,
  withLoot,
} from "./kept.js";
import { fromLink, fromSavedGame, fromText } from "./sources.js";
import { termsControls } from "./terms.js";

/** @typedef {import("../../types/jarnac").PositionFacts} Facts */
/** @typedef {Facts["answer"]["told"]} Told */
/** @typedef {import("./sources.js").Changes} Changes */

/** How much of the answer has been asked for. Nothing, while the position is edited. @type {Told | undefined} */
let told;
/** What is in the field, and has not been read yet. */
let text = "";
/** @type {Lookup<"jarnac/steal">} */
const lookup = new Lookup();
/** The photograph that the position came from. @type {import("../photo/reading.js").Reading | undefined} */
let reading;
/** Its tile that is being changed. @type {import("../photo/reading.js").Spot | undefined} */
let spot;

addEventListener("hashchange", () => reading?.close());

/** @param {number} place */
function edit(place) {
  told = undefined;
  spot = undefined;
  choosePlace(place);
}

/** The position with no answer. An empty one is ready for its first word. */
function rest() {
  told = undefined;
  spot = undefined;
  leavePlace();
  if (isBlank()) choosePlace(1);
}

/** An empty reserve is asked for first, so that it is never left out by mistake. @param {Told} level */
function tell(level) {
  if (isBlank()) return rest();
  if (!loot() && chosenPlace() !== RESERVE) return edit(RESERVE);
  leavePlace();
  lookup.retry();
  told = level;
}

/** Puts a whole position in place of the one that is kept. @param {Changes} changes */
function replace(changes) {
  reading?.close();
  leavePlace();
  alter(changes);
  text = "";
  rest();
}

/** @param {File} file */
export const photograph = (file) =>
  attempt(async () => {
    const read = await readPhoto(file);
    if (kept().terms.own_letters) read.leaveOutReserve(); // the thief's is shown in its place
    replace(read.side);
    reading = read;
  });

/** For the checking of a photograph. @returns {import("../photo/checking.js").Editor} */
const editor = () => ({
  side: { board: kept().board, reserve: loot() },
  reserveName: reserveName(),
  lines: SIZES.lines,
  chosen: spot,
  choose: (chosen) => change(() => (spot = chosen)),
  write: (place, letters) =>
    change(() => {
      alter(withLettersAt(place, letters));
      rest();
    }),
  openKeypad: (place) => change(() => edit(place)),
});

/** What is left in the field is read first, so that it is never dropped. @param {() => unknown} work */
function afterField(work) {
  if (!text.trim()) return change(work);
  attempt(async () => {
    replace(await fromText(text));
    work();
  });
}

/** @param {Told} level */
const request = (level) => afterField(() => tell(level));

/** A change after which the same question is asked again. @param {Changes} changes */
const adjust = (changes) =>
  change(() => {
    alter(changes);
    spot = undefined;
    if (told) tell(told);
    else if (chosenPlace() === RESERVE) choosePlace(RESERVE); // it may be the thief's now
  });

/** @param {import("../../types/jarnac").Offer} offer */
function take({ left }) {
  if (!left) return;
  const { board, letters, free_lines } = left;
  change(() => replace({ board, free_lines, ...withLoot(letters) }));
}

function field() {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    event.currentTarget.querySelector("input")?.blur(); // the phone's keyboard would hide the answer
    request("whether");
  }
  const input = textField(
    _("Type, paste or dictate it all at once"),
    text,
    (typed) => change(() => (text = typed)),
    {
      placeholder: "chanteur boite fume + akou",
      autocapitalize: "none",
      enterkeyhint: "go",
      onfocus: () => change(leavePlace),
    },
  );
  return h("form.whole", { onsubmit }, input);
}

/** @param {Facts["slips"][number]} slip */
function slipCard({ sentence, line, suggestions }) {
  const corrections = suggestions.map((word) =>
    button([word, wordMark(word)], () => line && adjust(withLettersAt(line, word))),
  );
  return h(
    "div.said.mistyped",
    { "data-id": sentence, "data-told": sentence },
    h("p", {}, sentence),
    corrections.length > 0 &&
      h("div.found", {}, h("span.title", {}, _("Replace it with")), corrections),
  );
}

function lookUp() {
  if (!told) return undefined;
  const { board, free_lines, terms } = kept();
  const position = `${board.join(" ")} + ${loot()}`;
  const hint = told === "all" ? "" : told;
  return lookup.of("jarnac/steal", { ...terms, position, free_lines, hint });
}

/** @param {ReturnType<typeof lookUp>} found */
function table(found) {
  const answer = found?.answer?.answer;
  /** @param {Facts} facts */
  const cards = (facts) => [facts.slips.map(slipCard), answerCards(facts.answer, take)];
  const board = positionBoard(litPlaces(answer), (place) => afterField(() => edit(place)));
  if (!found && reading?.address) {
    const withKeypad = chosenPlace() !== undefined && board;
    return [checkingTable(reading, editor(), withKeypad), termsControls(adjust)];
  }
  return [
    found ? outcome(found, cards) : field(),
    board,
    termsControls(adjust),
    answer && everyPlay(answer),
  ];
}

/** Each hint tells a little more, and the whole answer is always one tap away. @param {Facts["answer"]} [answer] */
function dock(answer) {
  const disabled = isBlank() && !text.trim();
  /** @param {string} label @param {Told} level */
  const asks = (label, level, kind = "") =>
    button(label, () => request(level), kind, {
      disabled,
      "data-key": level === "all" ? "!" : "?",
    });
  const whole = asks(_("Show the answer"), "all", "main");
  const camera = cameraButton(photograph);
  if (!told) {
    const likely = reading?.address && checkingDock(reading, editor());
    if (likely) return likely;
    const prompt = reading?.address
      ? checkingPrompt(reading, editor())
      : _("Tap a line or the reserve to bring it up to date.");
    const keypad = keypadDock(() => request("whether"));
    const isIdle = !keypad && !text && !isBlank();
    return [
      keypad,
      isIdle && asking(prompt),
      row(camera, asks(_("Is there a Jarnac?"), "whether"), whole),
    ];
  }
  const hasMore = told !== "all" && answer?.jarnac !== false;
  const mayAskWhere = hasMore && told === "whether";
  return row(
    !mayAskWhere && camera, // a small phone has room for three
    button(_("Change it"), () => change(rest), "", { "data-key": "Escape" }),
    mayAskWhere && asks(_("Where is it?"), "where"),
    hasMore && whole,
  );
}

function tools() {
  function stepBack() {
    undo();
    rest();
  }
  return [
    iconButton("undo", _("Undo"), () => change(stepBack), {
      disabled: !mayUndo(),
      "data-repeats": true,
      "data-key": "Undo",
    }),
    iconButton("bin", _("Clear the position"), () => change(() => replace(EMPTY)), {
      disabled: isBlank() && !text,
    }),
  ];
}

/** A saved game of this kind stays among the past ones, and its position is shown here. */
async function openSavedGame() {
  const game = currentGame("position");
  if (!game) return;
  try {
    replace(await fromSavedGame(game));
  } finally {
    save("current.position", null);
  }
}

/** @param {string} link */
async function openLink(link) {
  replace(await fromLink(link));
  tell("all");
}

/** @param {string} [link] an address that gives a position @returns {import("../../core/frame.js").Screen} */
export function positionScreen(link) {
  rest();
  if (currentGame("position")) attempt(openSavedGame);
  if (link) attempt(() => openLink(link));
  return {
    picture() {
      const found = lookUp();
      markWords(found?.answer?.marks);
      return {
        title: h("span.question", {}, _("Is there a Jarnac?")),
        back: "",
        tools: tools(),
        table: table(found),
        dock: dock(found?.answer?.answer),
        news: found?.answer,
      };
    },
  };
}
