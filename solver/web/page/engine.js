// Where questions go: to the server. `lettrier site` replaces this one module.

import { base64 } from "./core/base64.js";
import { h } from "./core/dom.js";
import { _ } from "./core/i18n.js";
import { titled } from "./parts/form.js";

const PATIENCE = 30_000;

/** @param {string} path @param {RequestInit} [options] */
async function request(path, options = {}) {
  const response = await fetch(`api/${path}`, {
    ...options,
    signal: AbortSignal.timeout(PATIENCE),
  });
  return { ok: response.ok, json: await response.json() };
}

/** @returns {Promise<import("./core/client.js").Start>} */
export const start = async () => (await request("start?lang=fr")).json;

/**
 * Throws if nothing answers. A refusal is an answer, whose JSON has an `error`.
 * @param {string} route @param {string} language @param {object} fields
 */
export const call = (route, language, fields) =>
  request(`${route}?lang=${language}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields, (_key, value) =>
      value instanceof Uint8Array ? base64(value) : value,
    ),
  });

/** A picture is about to be read. The server needs no warning. */
export const expectPicture = () => undefined;

/** What this engine adds to the settings. @returns {import("./core/dom.js").Child} */
export const settings = () =>
  titled(
    _("Word list"),
    h("p", {}, _("Word lists are added and chosen on the computer that serves this page.")),
  );
