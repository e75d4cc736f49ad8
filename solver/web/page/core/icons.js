// The page's few icons, as strokes on a square of 24.

import { button, svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h3",
  menu: "M4 7h16M4 12h16M4 17h16",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  done: "M5 13l4.5 4.5L19 7",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2zM12 7v13",
  settings: "M4 7h8M16 7h4M4 17h4M12 17h8M14 4.5v5M10 14.5v5",
  export: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  shield: "M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6z",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );

/**
 * @param {keyof typeof PATHS} name @param {string} label @param {() => unknown} onclick
 * @param {import("./dom.js").Attributes} attributes
 */
export const iconButton = (name, label, onclick, attributes = {}) =>
  button(icon(name), onclick, "icon", { "aria-label": label, title: label, ...attributes });
