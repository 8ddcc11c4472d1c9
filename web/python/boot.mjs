// Stands in for pyodide.mjs in PyScript's worker. It starts Pyodide from the files that the page
// has downloaded, and tells src/python.js how far the start has got or why it stopped.

import { loadPyodide as load } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

export { version } from "pyodide";

/**
 * @typedef {"scripts" | "webassembly" | "interpreter" | "engine"} Stage
 * @typedef {{reached?: Stage, failure?: string}} Report
 */

/**
 * Reports share PyScript's channel, so that a failure arrives before its own "done".
 * @param {Report} report
 * @param {Transferable[]} [transfer]
 */
const tell = (report, transfer) => self.postMessage({ boot: report }, { transfer });

/** @param {unknown} error */
const tellFailure = (error) => tell({ failure: String(error) });

/** When this fails, Pyodide only logs it and waits forever. */
function watchWebAssembly() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const result = instantiateStreaming(source, imports);
    result.then(() => tell({ reached: "webassembly" }), tellFailure);
    return result;
  };
}

/**
 * When main.py raises, PyScript only logs it and says that all is ready.
 * @param {import("pyodide").PyodideAPI} pyodide
 */
function watchPython(pyodide) {
  const run = pyodide.runPython.bind(pyodide);
  pyodide.runPython = (code, options) => {
    try {
      const result = run(code, options);
      if (run('"__export__" in globals()')) tell({ reached: "engine" });
      return result;
    } catch (error) {
      tellFailure(error);
      throw error;
    }
  };
}

/** Makes `fetch` answer from the page's downloads, once each so that their memory is freed. */
async function takeDownloads() {
  const { port1: page, port2: pageEnd } = new MessageChannel();
  tell({ reached: "scripts" }, [pageEnd]);
  /** @type {Map<string, ArrayBuffer>} */
  const files = await new Promise((resolve) => {
    page.onmessage = ({ data }) => resolve(data);
  });
  const network = fetch;
  self.fetch = async (resource, options) => {
    const url = resource instanceof Request ? resource.url : String(resource);
    const bytes = files.get(url);
    if (!files.delete(url)) return network(resource, options);
    const type = url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(bytes, { headers: { "Content-Type": type } });
  };
}

/** PyScript warns that this worker cannot reach the DOM, which is as we want it. */
function hushDomWarning() {
  const { warn } = console;
  console.warn = (...parts) => {
    if (!String(parts[0]).includes("requires SharedArrayBuffer")) warn(...parts);
  };
}

/** @param {import("pyodide").PyodideConfig} options */
export async function loadPyodide(options) {
  addEventListener("unhandledrejection", ({ reason }) => tellFailure(reason));
  hushDomWarning();
  await takeDownloads();
  watchWebAssembly();
  const pyodide = await load({ ...options, createPyodideModule });
  tell({ reached: "interpreter" });
  // This is what PyScript's own hook does, which src/python.js clears as it needs 'unsafe-eval'.
  pyodide.registerJsModule("_pyscript", { fs: {}, interpreter: pyodide });
  watchPython(pyodide);
  return pyodide;
}
