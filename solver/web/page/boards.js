// How Jarnac is drawn: both boards, a list of plays, and the four taps of a coup.

import { h, show, tiles } from "./dom.js";
import { _ } from "./i18n.js";

const LINES = 8;

/** `open` is a hint: the lines to light up, and whether the reserve holds new words. */
function board({ name, board: words, reserve, score }, toPlay, open) {
  const lines = Array.from({ length: LINES }, (_unused, at) => {
    const empty = words[at] ? {} : { "aria-hidden": true };
    return h(open?.lines?.includes(at + 1) ? "li.open" : "li", empty, words[at] && tiles(words[at]));
  });
  const letters = tiles(reserve, open?.new_words ? reserve : "");
  letters.setAttribute("aria-label", [...reserve].join(" "));
  return h(
    toPlay ? "section.board.to-play" : "section.board",
    {},
    h("h2", {}, h("span", {}, name), h("b", {}, score)),
    h("ol", {}, lines),
    h("div.reserve", {}, _("Reserve"), reserve && letters),
  );
}

/** `mover` counts from 0. A hint is about the other side's board. */
export function showBoards(element, sides, mover, hint) {
  show(element, sides.map((side, at) => board(side, at === mover, at === mover ? null : hint)));
}

export const playTiles = (plays) => plays.map((play) => tiles(play.word, play.added));

/** What the big button says after so many taps. */
export function tapLabel(taps) {
  return [_("Is there a Jarnac?"), _("Where is it?"), _("Show the words"), _("Take it: Jarnac!")][taps];
}
