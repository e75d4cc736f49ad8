// The worker that runs the tile reader. It starts only when a picture is to be taken.

import { load, perform } from "./launch.js";

const FILES = ["ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.wasm", "reader.onnx"];

/** @type {Promise<Worker> | undefined} */
let running;

async function launched() {
  const files = await load(FILES.map((name) => `camera/${name}`));
  const worker = new Worker(new URL("../workers/reader.js", import.meta.url), { type: "module" });
  try {
    await perform(worker, ["start", ...files], files);
  } catch (failure) {
    worker.terminate();
    throw failure;
  }
  return worker;
}

export function reader() {
  running ??= launched().catch((failure) => {
    running = undefined;
    throw failure;
  });
  return running;
}

/**
 * The same fields, with what the reader sees in place of the picture. A worker that fails is replaced.
 * @param {import("../core/pictures.js").Greys} fields
 */
export async function sighted({ greys, ...fields }) {
  const worker = await reader();
  try {
    const sightings = await perform(worker, ["sight", greys, fields.width, fields.height]);
    return { ...fields, sightings };
  } catch (failure) {
    worker.terminate();
    running = undefined;
    throw failure;
  }
}
