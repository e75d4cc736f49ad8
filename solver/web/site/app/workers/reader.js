// Runs the tile reader, away from the screen. It downloads nothing: the page hands it every file.

import { moduleOf, offer } from "./tasks.js";

/** A gigabyte, in pages of 64 kB. */
const MOST_PAGES = 16_384;

/** @type {any} */
let runtime;
/** @type {any} */
let session;

/** The runtime asks for shared memory of up to 4 GB, all reserved at once: a phone may refuse it. */
function limitMemory() {
  WebAssembly.Memory = class extends WebAssembly.Memory {
    /** @param {WebAssembly.MemoryDescriptor} wanted */
    constructor(wanted) {
      super({ ...wanted, maximum: Math.min(wanted.maximum ?? MOST_PAGES, MOST_PAGES) });
    }
  };
}

offer({
  /** @param {ArrayBuffer} script @param {ArrayBuffer} wasm @param {ArrayBuffer} model */
  async start(script, wasm, model) {
    limitMemory();
    runtime = await moduleOf(script);
    Object.assign(runtime.env.wasm, { wasmBinary: wasm, numThreads: 1 });
    session = await runtime.InferenceSession.create(model, { logSeverityLevel: 3 });
  },
  /** @param {Uint8Array} greys @param {number} width @param {number} height */
  async sight(greys, width, height) {
    const picture = new runtime.Tensor("uint8", greys, [height, width]);
    const { sightings } = await session.run({ picture });
    return Array.from(sightings.data);
  },
});
