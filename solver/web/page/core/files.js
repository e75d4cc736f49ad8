// Files in and out of the phone.

import { base64 } from "./base64.js";
import { Refusal } from "./client.js";
import { h } from "./dom.js";
import { _ } from "./i18n.js";

/** @param {string} stem @param {string} extension @param {string} text */
export function download(stem, extension, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", {
    href,
    download: `${stem}-${new Date().toISOString().slice(0, 10)}.${extension}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {(file: File) => unknown} use @param {import("./dom.js").Attributes} attributes */
export function fileInput(use, attributes = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    if (target.files?.length) use(target.files[0]);
    target.value = "";
  };
  return h("input", { type: "file", onchange, ...attributes });
}

/** A button that asks for a file. @param {string} label @param {(file: File) => unknown} use */
export const fileButton = (label, use) => h("label.button", {}, label, fileInput(use));

/** Its bytes in base 64: the engine knows the encodings. @param {File} file */
export async function encoded(file) {
  if (!file.size) throw new Refusal(_("this file is empty"));
  const bytes = new Uint8Array(await file.slice(0, 64_000).arrayBuffer()); // past the engine's limit
  return base64(bytes);
}
