// On iOS 18, wasm-gc passes feature detection and then crashes: see WebKit's bug 293113. Pyodide has
// two small modules that use it, and falls back on JavaScript for each if it does not compile.

/** An iPad calls itself a Macintosh, and a worker cannot tell them apart. */
const APPLE = /iPhone|iPad|iPod|Macintosh/;
/** What those two modules export. */
const EXPORTS = /Jsv_GetError_import|trampoline_call/;
/** In bytes. Python's own module is far larger, and has those names too. */
const LARGEST = 4096;

/** @param {AllowSharedBufferSource} bytes */
function refuseGc(bytes) {
  if (bytes.byteLength <= LARGEST && EXPORTS.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("wasm-gc is switched off on this device");
}

export function avoidWasmGc() {
  if (!APPLE.test(navigator.userAgent)) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseGc(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_target, [bytes]) {
      refuseGc(bytes);
      return new Module(bytes);
    },
  });
}
