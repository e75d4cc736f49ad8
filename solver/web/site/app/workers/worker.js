// Runs Python, away from the screen. It downloads nothing: the page hands it every file, or the
// address of a copy that the phone keeps.

import { avoidWasmGc } from "./apple.js";
import { moduleOf, offer } from "./tasks.js";

const FOLDER = "/lettrier";

/** @typedef {Record<string, ArrayBuffer>} Files */

/** @type {any} */
export let pyodide;
/** @type {any} */
let phone;
/** The wasm, if it is being compiled from its address. @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

/** @param {string} path @param {Uint8Array} content */
function write(path, content) {
  pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  pyodide.FS.writeFile(path, content, { canOwn: true });
}

/** See `_bundled` in python.py. @param {Uint8Array} bundle */
function unpack(bundle) {
  let at = bundle.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    write(`${FOLDER}/code/${name}`, bundle.subarray(at, at + size));
    at += size;
  }
}

/** @param {Files} files @param {WebAssembly.Imports} [imports] */
async function instantiated(files, imports) {
  const module = await (compiling ?? WebAssembly.compile(files["pyodide.asm.wasm"]));
  return { module, instance: await WebAssembly.instantiate(module, imports) };
}

/** @param {Files} files */
async function loadRuntime(files) {
  avoidWasmGc();
  // Pyodide takes its files only by address, and waits for ever if it cannot be instantiated.
  self.fetch = async (address) => new Response(files[String(address).replace(/.*\//, "")]);
  const failure = new Promise((_resolve, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const instance = instantiated(files, imports);
      instance.catch(reject);
      return instance;
    };
  });
  const { loadPyodide } = await moduleOf(files["pyodide.mjs"]);
  const loading = loadPyodide({
    indexURL: new URL(".", location.href).href,
    createPyodideModule: (await moduleOf(files["pyodide.asm.mjs"])).default,
  });
  return Promise.race([loading, failure]);
}

/** The files of a folder, which is then empty. @param {string} folder @returns {Files} */
function takenFrom(folder) {
  const { FS } = pyodide;
  /** @type {Files} */
  const files = {};
  for (const name of FS.readdir(folder)) {
    if (name === "." || name === "..") continue;
    files[name] = FS.readFile(`${folder}/${name}`).buffer;
    FS.unlink(`${folder}/${name}`);
  }
  return files;
}

/** @type {Record<string, (...values: any[]) => unknown>} */
const tasks = {
  /** While the page reads the other files. @param {string} [address] */
  prepare(address) {
    if (address) compiling = WebAssembly.compileStreaming(fetch(address));
    compiling?.catch(() => undefined); // `start` meets the same failure
  },
  /** @param {Files} files @param {string} lexicon @param {object} habits */
  async start(files, lexicon, habits) {
    pyodide = await loadRuntime(files);
    unpack(new Uint8Array(files.solver));
    for (const name of Object.keys(files)) delete files[name];
    pyodide.pyimport("sys").path.insert(0, `${FOLDER}/code`);
    pyodide.pyimport("solver.web.site.generated").reuse();
    const { Phone } = pyodide.pyimport("solver.web.site.phone");
    phone = Phone(`${FOLDER}/data`, lexicon, JSON.stringify(habits));
  },
  /** @param {string} name @param {ArrayBuffer} content */
  give: (name, content) => write(`${FOLDER}/data/${name}`, new Uint8Array(content)),
  answer: (...question) => phone.answer(...question),
  /**
   * See own_list.py. While it compiles, its progress is posted to the page.
   * @param {string} job @param {string} name @param {ArrayBuffer} content @param {string} language @param {string} choices
   */
  list(job, name, content, language, choices) {
    const { read, compile_words } = pyodide.pyimport("solver.web.site.own_list");
    const [file, made] = [`${FOLDER}/given/${name}`, `${FOLDER}/made`];
    write(file, new Uint8Array(content));
    pyodide.FS.mkdirTree(made);
    const advance = (/** @type {number} */ share) => self.postMessage(share);
    const reply =
      job === "read"
        ? read(file, made, language, choices)
        : compile_words(file, made, language, advance);
    pyodide.FS.unlink(file);
    return { ...JSON.parse(reply), made: takenFrom(made) };
  },
};

offer(tasks);
