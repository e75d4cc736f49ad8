// The photograph on the screen, turned so that the board reads upright.

import { button, h, svg } from "../../core/dom.js";
import { change } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { iconButton } from "../../core/icons.js";
import { openSheet } from "../../core/sheet.js";

/** @typedef {import("./reading.js").Reading} Reading */
/** @typedef {import("./reading.js").Tile} Tile */

/** What is shown around the tiles, and the radius of a ring, in heights of a letter. */
const MARGIN = { board: 3, closeUp: 1.6, ring: 1.2 };

/**
 * The part of the picture that holds these points.
 * @param {Reading} reading @param {Pick<Tile, "x" | "y" | "size">[]} points @param {number} margin
 * @param {import("../../core/dom.js").Child} [over]
 */
function part({ address, width, height, turns }, points, margin, over) {
  const [cosine, sine] = [Math.cos((turns * Math.PI) / 2), Math.sin((turns * Math.PI) / 2)];
  const xs = points.map(({ x, y }) => x * width * cosine - y * height * sine);
  const ys = points.map(({ x, y }) => x * width * sine + y * height * cosine);
  const room = margin * width * Math.max(...points.map(({ size }) => size));
  const [left, top] = [Math.min(...xs) - room, Math.min(...ys) - room];
  const box = [left, top, Math.max(...xs) + room - left, Math.max(...ys) + room - top];
  const image = svg("image", { href: address, width, height });
  return svg(
    "svg",
    { viewBox: box.join(" "), "aria-hidden": true },
    svg("g", { transform: `rotate(${90 * turns})` }, image, over),
  );
}

/** @param {Reading} reading @param {import("../../core/dom.js").Child} [over] */
function whole(reading, over) {
  const corners = [0, 1].map((at) => ({ x: at, y: at, size: 0 }));
  return part(reading, corners, 0, over);
}

/** @param {Reading} reading @param {Tile} tile */
export const closeUp = (reading, tile) =>
  h("span.close-up", {}, part(reading, [tile], MARGIN.closeUp));

/** A tap shows all of it. @param {Reading} reading @param {Tile[]} ringed */
export function picture(reading, ringed) {
  const { tiles, width, height } = reading;
  const rings = () =>
    ringed.map(({ x, y, size }) =>
      svg("circle", { cx: x * width, cy: y * height, r: MARGIN.ring * size * width }),
    );
  const enlarge = () =>
    openSheet(_("The photograph"), () => h("div.enlarged", {}, whole(reading, rings())));
  const shown = tiles.length ? part(reading, tiles, MARGIN.board, rings()) : whole(reading);
  return h(
    "div.photograph",
    {},
    button(shown, enlarge, "bare", { "aria-label": _("The photograph") }),
    iconButton("close", _("Put the photograph away"), () => change(() => reading.close())),
  );
}
