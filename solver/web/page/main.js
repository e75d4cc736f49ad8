// Starts the page: its theme, its language, its tabs, and each game.

import { request } from "./api.js";
import { startClues } from "./clues.js";
import { startDictionary } from "./dictionary.js";
import { $, show, tiles } from "./dom.js";
import { startGame } from "./game.js";
import { translatePage } from "./i18n.js";
import { startJackmot } from "./jackmot.js";
import { startNotes } from "./notes.js";
import { startPosition } from "./position.js";
import { follow, load, save } from "./saved.js";

function startTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  const paint = () => (root.dataset.theme = load("theme", systemTheme()));
  system.addEventListener("change", paint);
  $("theme").addEventListener("click", () => {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    save("theme", root.dataset.theme === systemTheme() ? null : root.dataset.theme);
  });
  paint();
}

function offerOtherLanguage(current) {
  const [code, name] = current === "fr" ? ["en", "English"] : ["fr", "Français"];
  Object.assign($("language"), { lang: code, textContent: name });
  $("language").addEventListener("click", () => {
    save("lang", code);
    location.reload();
  });
}

function startTabs(list) {
  const tabs = [...list.children];
  const panelOf = (tab) => $(tab.getAttribute("aria-controls"));
  const select = (chosen) => {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      panelOf(tab).hidden = tab !== chosen;
    }
    save(list.dataset.tabs, panelOf(chosen).id);
  };
  tabs.forEach((tab, at) => {
    tab.id = `${panelOf(tab).id}-tab`;
    panelOf(tab).setAttribute("aria-labelledby", tab.id);
    tab.addEventListener("click", () => select(tab));
    tab.addEventListener("keydown", ({ key }) => {
      const next = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[key];
      if (next === undefined) return;
      select(tabs.at(next));
      tabs.at(next).focus();
    });
  });
  select(tabs.find((tab) => panelOf(tab).id === load(list.dataset.tabs)) ?? tabs[0]);
}

startTheme();
follow("record", "notes", "jackmot");
show($("title"), tiles("LETTRIER"));
const wanted = load("lang", navigator.language.slice(0, 2));
const { lang, messages, habits } = await request(`start?lang=${encodeURIComponent(wanted)}`);
translatePage(lang, messages);
offerOtherLanguage(lang);
const rules = habits.rules ? { rules: habits.rules } : {};
startGame(rules);
startPosition(rules);
startClues();
startNotes();
startJackmot();
startDictionary(rules);
// A phone would "correct" letters into words.
for (const field of document.querySelectorAll("input.letters")) {
  Object.assign(field, { autocomplete: "off", autocapitalize: "characters", spellcheck: false });
  field.setAttribute("autocorrect", "off");
}
document.querySelectorAll("[role=tablist]").forEach(startTabs);
