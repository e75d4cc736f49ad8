// The site's part of the settings: what is safe on this phone, the definitions, and the credits.

import { button, h, row } from "../core/dom.js";
import { change, redraw } from "../core/frame.js";
import { _ } from "../core/i18n.js";
import { confirmErasing } from "../core/sheet.js";
import { titled, toggle } from "../parts/form.js";
import { contents, isDefinitions } from "./contents.js";
import { keptPaths, ROOT, sizeOf, VERSION } from "./downloads.js";
import { chooseDefinitions, wantsDefinitions } from "./install.js";
import { listSettings } from "./lists/settings.js";
import { homeScreenAdvice, isInSafariTab } from "./news.js";
import { isReady, keepUp } from "./upkeep.js";

let facts = { isReady: false, isPersistent: false, megabytes: 0, hasAll: false };
let wasRefused = false;

/** They take a moment to find, so they are drawn once they have changed. */
export async function lookAgain() {
  const pieces = Object.values((await contents()).data)
    .flat()
    .filter(([path]) => isDefinitions(path));
  const here = await keptPaths();
  const found = {
    isReady: isReady(),
    isPersistent: (await navigator.storage?.persisted?.().catch(() => false)) ?? false,
    megabytes: Math.ceil(sizeOf(pieces) / 1e6),
    hasAll: pieces.every(([path]) => here.has(path)),
  };
  if (JSON.stringify(found) === JSON.stringify(facts)) return;
  facts = found;
  redraw();
}

async function protect() {
  wasRefused = !(await navigator.storage?.persist?.().catch(() => false));
  await lookAgain();
  redraw();
}

function safety() {
  if (facts.isPersistent) return h("p", {}, _("The browser will not erase its data unasked."));
  if (isInSafariTab()) return h("p", {}, homeScreenAdvice());
  return wasRefused
    ? h("p", {}, _("The browser said no. Add Lettrier to the home screen, and ask again there."))
    : [
        h("p", {}, _("The browser may erase its data when space runs short.")),
        row(button(_("Ask it not to"), protect)),
      ];
}

/** @param {boolean} isWanted */
const choose = (isWanted) => chooseDefinitions(isWanted).then(keepUp).then(lookAgain);

function confirmForgetting() {
  const words = {
    question: _("Delete the definitions?"),
    detail: _("This frees up to {size} MB. Each definition will then need the network again.", {
      size: facts.megabytes,
    }),
    no: _("Keep them"),
    yes: _("Delete"),
  };
  confirmErasing(words, () => change(() => choose(false)));
}

const definitionsSwitch = () =>
  toggle(
    _("Keep all definitions"),
    facts.hasAll
      ? _("They are all on this phone.")
      : _("{size} MB. Otherwise each needs the network the first time.", { size: facts.megabytes }),
    wantsDefinitions(),
    (isWanted) => (isWanted ? choose(true) : confirmForgetting()),
  );

export function settings() {
  lookAgain().catch(() => undefined);
  const state = facts.isReady
    ? _("Lettrier works offline.")
    : _("Lettrier still needs the network.");
  return [
    listSettings(),
    titled(_("On this phone"), [h("p", {}, state), safety()]),
    h("div.part", {}, facts.megabytes > 0 && definitionsSwitch()),
    titled(
      _("Credits"),
      row(
        h(
          "a.button",
          { href: `${ROOT}app/${VERSION}/licences.txt`, target: "_blank" },
          _("Sources and licences"),
        ),
      ),
      _(
        "Words: Grammalecte, Lexique and others. Definitions: the Wiktionnaire. Python: Pyodide. Build {version}.",
        { version: VERSION.slice(0, 7) },
      ),
    ),
  ];
}
