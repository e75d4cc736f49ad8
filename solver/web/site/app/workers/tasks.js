// What our workers share. The page's side of it is `perform`, in phone/launch.js.

/** @param {ArrayBuffer} source */
export async function moduleOf(source) {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(address).finally(() => URL.revokeObjectURL(address));
}

/** Each message names a task, and brings a port for its result. @param {Record<string, (...values: any[]) => unknown>} tasks */
export function offer(tasks) {
  self.onmessage = async ({ data: [task, ...values], ports: [port] }) => {
    try {
      port.postMessage({ result: await tasks[task](...values) });
    } catch (failure) {
      const isTooOld =
        failure instanceof WebAssembly.CompileError || failure instanceof SyntaxError;
      port.postMessage({ failure: String(failure), isTooOld });
    }
  };
}
