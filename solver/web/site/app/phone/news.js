// What the site says of itself. Only what holds a game up is said over one.

import { button, h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { notice } from "../core/notices.js";
import { load, save } from "../core/store.js";

/** @typedef {() => import("../core/dom.js").Child} Said */

const PROGRESS = {
  loading: () => _("Downloading Lettrier…"),
  installing: () => _("Getting ready to work offline…"),
  list: () => _("Preparing your word list…"),
  definitions: () => _("Downloading the definitions…"),
};
const TROUBLES = {
  cut: () => _("The download was cut off. It will finish when the network is back."),
  room: () => _("This browser's storage is full: free some space, so that Lettrier works offline."),
  refused: () =>
    _("Lettrier needs the network here: offline use takes HTTPS, and storage allowed."),
};

/** Those for the home screen and the settings. @type {Map<string, Said>} */
const asides = new Map();
/** @type {keyof typeof TROUBLES | undefined} */
let trouble;

function drawAsides() {
  const isAside = ["", "#settings"].includes(location.hash);
  for (const [name, said] of asides) notice(name, isAside ? said : undefined);
}
addEventListener("hashchange", drawAsides);

/** @param {string} name @param {Said} [said] */
function aside(name, said) {
  if (said) asides.set(name, said);
  else if (asides.delete(name)) notice(name);
  drawAsides();
}

/** Without a share, it is over. Only the bar moves, so that it is announced once. @param {keyof typeof PROGRESS} name @param {number} [share] */
export function showProgress(name, share) {
  const tell = name === "loading" || name === "list" ? notice : aside;
  const bar = () => h("progress", { "aria-label": _("Progress"), value: share });
  tell(name, share === undefined ? undefined : () => [PROGRESS[name](), bar()]);
}

/** Without a name, there is none any more. Returns the one before. @param {keyof typeof TROUBLES} [name] */
export function showTrouble(name) {
  const before = trouble;
  trouble = name;
  if (name !== before) aside("offline", name && TROUBLES[name]);
  return before;
}

/** @param {() => unknown} take */
export const offerUpdate = (take) =>
  aside("update", () => [_("A new version is ready. Your games stay."), button(_("Update"), take)]);

/** Only Safari on a phone or tablet has this property. */
export const isInSafariTab = () =>
  "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

export const homeScreenAdvice = () =>
  _(
    "Before you play, tap Share, then “Add to Home Screen”: Safari erases other sites after a week unused.",
  );

/** Once, on the first home screen. */
export function adviseIPhone() {
  if (!isInSafariTab() || load("cache.advised", false)) return;
  aside("iphone", () => {
    save("cache.advised", true);
    return [homeScreenAdvice(), button(_("Close"), () => aside("iphone"))];
  });
}
