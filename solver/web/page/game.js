// A game of Jarnac. The record stays on this phone, and goes to the server with each typed line.

import { ask, attempt, onSubmit } from "./api.js";
import { playTiles, showBoards, tapLabel } from "./boards.js";
import { $, h, paragraphs, show } from "./dom.js";
import { _ } from "./i18n.js";
import { fieldsOf, load, remember, save } from "./saved.js";

const HINTS = ["?", "??", "???"];
const TAPS_AFTER = { whether: 1, where: 2, all: 3 };

let record = load("record", "");
let table = null;

const taps = () => TAPS_AFTER[table.jarnac?.told] ?? 0;

function offered(line) {
  const { expects, computer } = table;
  return {
    "/draw": computer && expects === "start",
    "/pass": expects === "play",
    "/end": expects === "last_call",
    "/challenge": table.may_challenge && !computer,
    "/advise": table.moves > 0 && ["start", "play"].includes(expects),
    "/undo": table.moves > 0,
  }[line];
}

function showViews() {
  $("game-setup").hidden = Boolean(record);
  $("game-on").hidden = $("game-tools").hidden = !record;
}

function draw() {
  const { jarnac, advice, review } = table;
  const over = table.expects === "over";
  const said = [...table.messages, ...(table.question ? [table.question] : [])];
  showBoards($("game-boards"), table.sides, over ? table.winner - 1 : table.turn - 1, jarnac);
  show(
    $("game-said"),
    paragraphs(said.length || advice ? said : table.history.slice(-1)),
    over && h("p.announce", {}, table.prompt),
    playTiles(jarnac?.coup?.plays ?? advice?.plan ?? []),
    paragraphs(advice?.reasons ?? []),
    paragraphs(review?.turns.filter((turn) => turn.coup).map((turn) => turn.text) ?? [], "note"),
  );
  show($("game-choices"), table.choices.map(({ label, line }) => h("button", { onclick: () => tap(line) }, label)));
  $("game-jarnac").hidden = !table.may_steal || table.jarnacs === "silent" || jarnac?.jarnac === false;
  $("game-jarnac").textContent = tapLabel(taps());
  $("game-line").hidden = over;
  $("game-new").className = over ? "main" : "quiet";
  $("game-prompt").textContent = table.prompt;
  for (const button of $("game-actions").children) button.hidden = !offered(button.dataset.line);
  show($("game-history"), paragraphs(table.history));
  $("game-help").open ||= table.request === "help";
  $("game-past").open ||= table.request === "history";
  showViews();
}

async function send(fields) {
  table = await ask("jarnac/table", fields);
  save("record", (record = table.record));
  draw();
}

async function type(line) {
  await send({ record, line });
  if (!table.question) $("game-typed").value = "";
}

const tap = (line) => attempt($("game"), () => type(line));

function download() {
  const href = URL.createObjectURL(new Blob([record], { type: "text/plain" }));
  h("a", { href, download: `jarnac-${new Date().toISOString().slice(0, 10)}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The file goes as it was saved: the server knows its encodings. */
async function resume(file) {
  const bytes = new Uint8Array(await file.slice(0, 64_000).arrayBuffer());
  await send({ file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
}

export function startGame(habits) {
  const panel = $("game");
  const seed = () => crypto.getRandomValues(new Uint32Array(1))[0];
  remember($("game-setup"), habits);
  onSubmit($("game-setup"), panel, () => send({ ...fieldsOf($("game-setup")), seed: seed() }));
  onSubmit($("game-line"), panel, () => {
    const draws = table && offered("/draw");
    return type($("game-typed").value.trim() || (draws ? "/draw" : ""));
  });
  $("game-file").addEventListener("change", async ({ target }) => {
    if (target.files.length) await attempt(panel, () => resume(target.files[0]));
    target.value = "";
  });
  $("game-jarnac").addEventListener("click", () => tap(HINTS[taps()] ?? table.jarnac.take));
  for (const button of $("game-actions").children) button.addEventListener("click", () => tap(button.dataset.line));
  $("game-download").addEventListener("click", download);
  $("game-new").addEventListener("click", () => {
    if (table?.moves !== 0 && !confirm(_("Leave this game? Download its record first to keep it."))) return;
    save("record", (record = ""));
    showViews();
  });
  showViews();
  if (record) tap("");
}
