// Letter Jam: the stands that I see, and the clues that they allow.

import { ask, onSubmit } from "./api.js";
import { $, h, labelled, paragraphs, press, show } from "./dom.js";
import { _, percent } from "./i18n.js";
import { fieldsOf, remember } from "./saved.js";

const STANDS = [1, 2, 3, 4, 5];
const form = $("clue-form");

function stand(number) {
  const letter = h("input.letters", {
    name: `letter${number}`,
    maxlength: 1,
    "aria-label": _("The letter on stand {number}", { number }),
    onfocus: () => letter.select(),
    oninput: () => letter.value && form.elements[`letter${number + 1}`]?.focus(),
  });
  const kind = h(
    "select",
    { name: `kind${number}`, "aria-label": _("Whose stand {number} is", { number }) },
    h("option", { value: "player" }, _("A player")),
    h("option", { value: "neutral" }, _("A neutral")),
  );
  kind.value = number > 3 ? "neutral" : "player";
  return h("div", {}, letter, kind);
}

/** A row for each card that the clue uses: its letter, its tokens, and what its player sees. */
function layout(clue, names) {
  const rows = [...new Set(clue.tokens)].map((card) => {
    const places = clue.tokens.flatMap((token, at) => (token === card ? [at + 1] : []));
    return h(
      "tr",
      {},
      h("td", {}, h("span.tile", {}, card === "*" ? "*" : clue.word[places[0] - 1])),
      h("th", { scope: "row" }, names[card]),
      h("td", {}, places.map((place) => [h("span.token", {}, place), " "])),
      h("td", {}, card in clue.chances && [clue.views[card], h("br"), percent(clue.chances[card])]),
    );
  });
  return h("table.layout", { "aria-label": _("Which token goes on which card") }, rows);
}

function choose({ clues, said }, chosen) {
  const clue = clues[chosen];
  const numbers = clue.tokens.map((_token, at) => at + 1);
  const card = h(
    "div.card",
    {},
    labelled(clue.word, numbers, clue.word),
    h("p.note", {}, _("Say only this:")),
    h("p.announce", {}, said.announcements[chosen]),
    layout(clue, said.cards),
    paragraphs(chosen ? [] : said.notes, "note"),
  );
  show($("clue-chosen"), card);
  press($("clue-list"), chosen);
  card.scrollIntoView({ block: "nearest" });
}

async function findClues() {
  const fields = fieldsOf(form);
  const letters = (kind) =>
    STANDS.filter((n) => fields[`kind${n}`] === kind).map((n) => fields[`letter${n}`].trim()).filter(Boolean).join(",");
  show($("clue-chosen"));
  show($("clue-list"));
  const answer = await ask("letterjam/clue", { ...fields, players: letters("player"), neutral: letters("neutral"), limit: 10 });
  const offer = (clue, at) =>
    h("button", { onclick: () => choose(answer, at) }, clue.word, h("small", {}, Object.values(clue.chances).map(percent).join(" · ")));
  show($("clue-list"), answer.clues.map(offer));
  if (answer.clues.length) choose(answer, 0);
  else show($("clue-chosen"), h("p.empty", {}, _("These letters allow no clue.")), paragraphs(answer.said.notes, "note"));
}

export function startClues() {
  show($("stands"), STANDS.map(stand));
  remember(form);
  onSubmit(form, $("clue"), findClues);
}
