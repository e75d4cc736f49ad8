// JackMot. The table is the same text as the command line's file, and stays on this phone.

import { ask, attempt, onSubmit } from "./api.js";
import { $, h, paragraphs, press, show } from "./dom.js";
import { cellName, drawGrid } from "./grid.js";
import { _ } from "./i18n.js";
import { fieldsOf, fill, load, remember, save } from "./saved.js";

const MOST_UNDOS = 120;
const [panel, form, dialog] = [$("jackmot"), $("jackmot-form"), $("jackmot-card")];
const cardForm = dialog.querySelector("form");
let texts = load("jackmot", [""]); // the table after each move
let table = null;
let advice = null;
let hand = ""; // as it was when the advice was asked for
let tapped = null;

const question = (more) => ({ ...fieldsOf(form), table: texts.at(-1), ...more });
const faceText = ({ letters, fruit }) => (fruit ? `${letters}:${fruit}` : letters);
const drawTable = (proposed) => drawGrid($("jackmot-grid"), table, advice?.placements ?? [], proposed, tapCell);

/** Shows the last of these texts. They are kept only once the server has read it. */
async function adopt(newTexts, announcements = []) {
  const text = newTexts.at(-1);
  const survey = text.trim() ? await ask("jackmot/show", question({ table: text })) : null;
  save("jackmot", (texts = newTexts.slice(-MOST_UNDOS)));
  [table, advice] = [survey?.table, null];
  drawTable();
  $("jackmot-score").textContent = table
    ? _("White {white}, Black {black} · markers left: {suite} suites, {jackmot} JackMots", { ...table.score, ...table.markers_left })
    : _("Tap the cell to lay the first card.");
  show($("jackmot-chosen"), paragraphs([...new Set([...announcements, ...(survey?.said.remarks ?? [])])]));
  show($("jackmot-placements"));
  const fruits = new Set(table?.cells.map((cell) => cell.fruit).filter(Boolean));
  show($("jackmot-fruits"), [...fruits].map((value) => h("option", { value })));
  $("jackmot-text").elements.table.value = text;
  $("jackmot-undo").disabled = texts.length < 2;
}

async function play(card) {
  const turn = await ask("jackmot/apply", question({ ...card, play_on: Boolean(table.winner) }));
  cardForm.elements.colour.value = card.colour === "white" ? "black" : "white";
  await adopt([...texts, turn.text], turn.said.announcements);
}

const wordsOf = (placement) => placement.rows.map((row) => row.word).join(" + ");

function propose(chosen) {
  const placement = advice.placements[chosen];
  const { outcomes, remarks, warnings } = advice.said.placements[chosen];
  const { row, column } = placement;
  const lay = () =>
    attempt(panel, async () => {
      await play({ face: faceText(placement), row, column, colour: advice.colour });
      const cards = hand.replace(/\s*([:/])\s+/g, "$1").split(/[\s,;]+/).filter(Boolean);
      fill(form, { hand: cards.filter((_card, at) => at + 1 !== placement.card).join(" ") });
    });
  show(
    $("jackmot-chosen"),
    h("p.announce", {}, `${wordsOf(placement)} · ${outcomes.join(" + ")}`),
    paragraphs(remarks),
    paragraphs(warnings, "warning"),
    h("button.main", { onclick: lay }, _("Play {letters} there", placement)),
  );
  press($("jackmot-placements"), chosen);
  drawTable(placement);
}

async function findPlacements() {
  hand = form.elements.hand.value;
  advice = await ask("jackmot/place", question({ limit: 30 }));
  const offer = (placement, at) =>
    h("button", { onclick: () => propose(at) }, wordsOf(placement), h("small", {}, `${placement.letters} · ${advice.said.placements[at].outcomes.join(" + ")}`));
  show($("jackmot-placements"), advice.placements.map(offer));
  if (advice.placements.length) return propose(0);
  show($("jackmot-chosen"), paragraphs(advice.said.instead));
  drawTable();
}

function tapCell(row, column, card) {
  const placement = advice?.placements.findIndex((p) => p.row === row && p.column === column) ?? -1;
  const isProposed = document.activeElement?.classList.contains("proposed");
  if (placement >= 0 && !isProposed) return propose(placement);
  tapped = { row, column };
  $("jackmot-where").textContent = cellName(row, column);
  cardForm.elements.letters.value = card?.letters ?? "";
  cardForm.elements.fruit.value = card?.fruit ?? "";
  cardForm.querySelector("[value=play]").hidden = cardForm.querySelector("[value=play]").disabled = Boolean(card);
  cardForm.querySelector("[value=set]").hidden = !table;
  cardForm.querySelector("[value=remove]").hidden = !card;
  cardForm.querySelector(".error").textContent = "";
  dialog.showModal();
}

async function submitCard({ submitter: { value: action } }) {
  const fields = fieldsOf(cardForm);
  const card = { ...tapped, colour: fields.colour, face: action === "remove" ? "" : faceText(fields) };
  if (action === "play" && table) await play(card);
  else if (action !== "cancel") await adopt([...texts, (await ask("jackmot/edit", question(card))).text]);
  dialog.close();
  const cell = `[data-at="${Math.max(tapped.row, 1)},${Math.max(tapped.column, 1)}"]`;
  if (action !== "cancel") $("jackmot-grid").querySelector(cell)?.focus();
}

export function startJackmot() {
  remember(form);
  onSubmit(form, panel, findPlacements);
  onSubmit(cardForm, dialog, submitCard);
  onSubmit($("jackmot-text"), panel, ({ target }) => adopt([...texts, target.elements.table.value]));
  $("jackmot-undo").addEventListener("click", () => attempt(panel, () => adopt(texts.slice(0, -1))));
  $("jackmot-new").addEventListener("click", () => attempt(panel, () => adopt([...texts, ""])));
  attempt(panel, () => adopt(texts));
}
