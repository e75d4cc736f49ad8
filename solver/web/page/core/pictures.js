// A player's picture: upright, reduced, and in grey for the reader. It stays in memory.

import { Refusal } from "./client.js";
import { _ } from "./i18n.js";

/** A byte for each pixel, row after row. @typedef {{greys: Uint8Array, width: number, height: number}} Greys */

const unreadable = () =>
  new Refusal(_("this file is damaged, or is not a picture that this browser can read"));

/** A browser tells it from the file's first bytes, before it decodes the rest. @param {File} file @returns {Promise<number>} */
function pixelsIn(file) {
  const image = new Image();
  const counted = new Promise((resolve, reject) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = () => reject(unreadable());
  });
  image.src = URL.createObjectURL(file);
  return counted.finally(() => URL.revokeObjectURL(image.src));
}

/** @param {File} file @param {number} longestSide */
async function reduced(file, longestSide) {
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(unreadable()));
  const shrink = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(bitmap.width * shrink) || 1;
  canvas.height = Math.round(bitmap.height * shrink) || 1;
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return pen;
}

/** With the weights of the command line's library. @param {ImageData} image @returns {Greys} */
function inGrey({ data, width, height }) {
  const greys = new Uint8Array(width * height);
  for (let at = 0, red = 0; at < greys.length; at += 1, red += 4)
    greys[at] = (299 * data[red] + 587 * data[red + 1] + 114 * data[red + 2] + 500) / 1000;
  return { greys, width, height };
}

/**
 * What the reader takes, and the same picture in colour, to be shown.
 * @param {File} file @param {import("../types/routes").Camera} limits
 */
export async function openPicture(file, { longest_side, most_pixels }) {
  if (!file.size) throw new Refusal(_("this file is empty"));
  if ((await pixelsIn(file)) > most_pixels) {
    const most = most_pixels / 1_000_000;
    throw new Refusal(_("the picture has over {most} megapixels: take a smaller one", { most }));
  }
  const pen = await reduced(file, longest_side);
  const { canvas } = pen;
  const grey = inGrey(pen.getImageData(0, 0, canvas.width, canvas.height));
  // `toBlob` would wait for the browser to be idle, which can take seconds.
  const [, encoded] = canvas.toDataURL("image/jpeg", 0.8).split(",");
  const bytes = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
  return { grey, colour: new Blob([bytes], { type: "image/jpeg" }) };
}
