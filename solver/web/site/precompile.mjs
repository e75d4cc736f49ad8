// Under Node.js: runs a script in Pyodide, with a folder of this computer mounted at /build.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [work, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${work}/runtime/pyodide.mjs`).href);
const pyodide = await loadPyodide({ indexURL: `${work}/runtime/`, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", work);
pyodide.runPython(readFileSync(script, "utf8"));
