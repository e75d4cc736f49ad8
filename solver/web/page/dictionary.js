// The verdict on a word, large enough to read across the table.

import { ask, attempt, onSubmit } from "./api.js";
import { $, h, show, tiles } from "./dom.js";
import { _ } from "./i18n.js";
import { fieldsOf, fill, remember } from "./saved.js";

const SENSES = 3;
const form = $("dictionary-form");

function senses({ lemma, senses: all, url }) {
  const items = all.map((sense) => h("li", {}, sense));
  const rest = items.splice(SENSES);
  return h(
    "div.card",
    {},
    h("h2", { lang: "fr" }, lemma),
    h("ol", { lang: "fr" }, items),
    rest.length > 0 && h("details", {}, h("summary", {}, _("More senses")), h("ol", { lang: "fr", start: SENSES + 1 }, rest)),
    h("p.note", {}, h("a", { href: url, target: "_blank", rel: "noreferrer" }, _("Read it on the Wiktionnaire"))),
  );
}

async function lookUp() {
  show($("dictionary-verdict"));
  show($("dictionary-senses"));
  const { words: [verdict], said } = await ask("check", fieldsOf(form));
  const judge = verdict.house_word ? _("house words") : _("lexicon: {value}", { value: verdict.lexicon });
  const card = h(
    verdict.valid ? "div.card.verdict.valid" : "div.card.verdict",
    {},
    tiles(verdict.word),
    h("strong", {}, verdict.valid ? _("✓ Valid") : _("✗ Refused")),
    h("p.why", {}, said.why),
    said.note && [h("p", {}, said.note), h("p.note", {}, _("That command is typed on the computer."))],
    h("p.note", {}, judge, verdict.valid && verdict.rarity === "rare" && ` · ${_("a rare word")}`),
  );
  const retry = (word) => {
    fill(form, { word });
    form.requestSubmit();
  };
  show($("dictionary-verdict"), card);
  show(
    $("dictionary-senses"),
    h("div.row.wrap", {}, verdict.suggestions.map((word) => h("button", { onclick: () => retry(word) }, word))),
    verdict.definitions.map(senses),
    said.credit && h("p.note", {}, said.credit),
  );
  if (matchMedia("(pointer: coarse)").matches) form.elements.word.blur(); // puts the keyboard away
}

export function startDictionary(habits) {
  remember(form, habits);
  onSubmit(form, $("dictionary"), lookUp);
  form.elements.rules.addEventListener("change", () => form.elements.word.value && attempt($("dictionary"), lookUp));
}
