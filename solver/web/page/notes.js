// Letter Jam: my private notes on my own cards, and the word that they make.

import { ask, attempt, onSubmit } from "./api.js";
import { $, h, labelled, paragraphs, show } from "./dom.js";
import { _, percent } from "./i18n.js";
import { fieldsOf, fill, load, remember, save } from "./saved.js";

const form = $("notes-form");
let notes = load("notes", { clues: [], kept: [] }); // kept: each earlier card's letter and clues

function drawNotes() {
  save("notes", notes);
  $("notes-title").textContent = _("My card {number}", { number: notes.kept.length + 1 });
  const strike = (at) => change({ clues: notes.clues.filter((_clue, other) => other !== at) });
  show($("notes-clues"), notes.clues.map((clue, at) => h("button", { onclick: () => strike(at) }, clue, h("small", {}, _("Strike it out")))));
  const earlier = notes.kept.map(({ letter, clues }, at) => h("p.note", {}, `${at + 1}. `, h("span.tile", {}, letter), ` ${clues.join(" ")}`));
  show($("notes-kept"), earlier.length > 0 && h("h2", {}, _("My earlier cards")), earlier);
}

/** The notes are kept first: a clue that fits no letter may be right, and an earlier one wrong. */
async function update(changes) {
  notes = { ...notes, ...changes };
  drawNotes();
  show($("notes-letters"));
  show($("notes-verdict"), !notes.clues.length && h("p.empty", {}, _("No clue yet about this card. These notes stay on this phone.")));
  if (!notes.clues.length) return;
  const { letters, said } = await ask("letterjam/guess", { clues: notes.clues.join("\n"), seen: form.elements.seen.value });
  const offer = ({ letter, probability, words }) =>
    h(
      "button",
      { onclick: () => moveOn(letter) },
      h("span.tile", {}, letter),
      h("meter", { value: probability, "aria-hidden": true }),
      percent(probability),
      h("small", {}, words.slice(0, 3).join(" ")),
    );
  show($("notes-verdict"), h("p.announce", {}, said.verdict), paragraphs([...said.notes, _("Tap a letter to keep it and move on.")], "note"));
  show($("notes-letters"), letters.slice(0, 6).map(offer));
}

const change = (changes) => attempt($("notes"), () => update(changes));

function keep(kept) {
  fill($("final-form"), { cards: kept.map(({ letter }) => letter).join(" ") });
  change({ clues: [], kept });
}

const moveOn = (letter) => keep([...notes.kept, { letter, clues: notes.clues }]);

function finalWord({ word, points, cards, chance }) {
  const sources = cards.map((card) => (card[0] === "C" ? card.slice(1) : card === "*" ? "*" : "+"));
  const worth = _("{points} points, {chance} sure", { points, chance: percent(chance) });
  return h("div.card", {}, labelled(word, sources, `${word}: ${sources.join(" ")}`), h("p.note", {}, worth));
}

async function findWords() {
  show($("final-words"));
  const { words, safer } = await ask("letterjam/word", { ...fieldsOf($("final-form")), limit: 8 });
  if (!words.length) return show($("final-words"), h("p.empty", {}, _("These cards make no word. Mark the doubtful one with ?.")));
  show(
    $("final-words"),
    h("p.note", {}, _("Under each letter is the card to lay: its number, + for a bonus, * for the joker.")),
    words.map(finalWord),
    safer && [h("h2", {}, _("A safer word")), finalWord(safer)],
  );
}

export function startNotes() {
  const typed = $("notes-clue");
  remember(form);
  remember($("final-form"));
  for (const button of form.querySelectorAll("[data-sign]")) {
    button.addEventListener("click", () => {
      typed.setRangeText(button.dataset.sign, typed.selectionStart, typed.selectionEnd, "end");
      typed.focus();
    });
  }
  onSubmit(form, $("notes"), async () => {
    const clue = typed.value.trim().toUpperCase();
    if (clue) await ask("letterjam/guess", { clues: clue }); // a slip stays in the field
    fill(form, { clue: "" });
    return update({ clues: clue ? [...notes.clues, clue] : notes.clues });
  });
  $("notes-skip").addEventListener("click", () => moveOn("?"));
  $("notes-clear").addEventListener("click", () => confirm(_("Clear all my notes?")) && keep([]));
  onSubmit($("final-form"), $("final"), findWords);
  change({});
}
