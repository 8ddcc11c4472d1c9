// Stands in for pyodide.mjs in PyScript's worker. It starts Pyodide from the files that the page
// has downloaded, and tells src/python.js how far the start has got or why it stopped.

import { LOCK } from "site:facts";
import { loadPyodide as load } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { withSafeTrampoline } from "./trampoline.mjs";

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

/**
 * Gives Pyodide the module that the page has compiled, and reports a failure to instantiate it,
 * which Pyodide would only log. e2e/test_boot.py checks what this and `answerFetches` assume.
 * @param {WebAssembly.Module} module
 */
function useCompiledModule(module) {
  WebAssembly.instantiateStreaming = (_source, imports) => {
    const result = WebAssembly.instantiate(module, imports);
    result.then(() => tell({ reached: "webassembly" }), tellFailure);
    return result.then((instance) => ({ instance, module }));
  };
}

/**
 * Makes `fetch` answer with these files, once each so that their memory is freed.
 * @param {Map<string, ArrayBuffer | null>} files by address
 */
function answerFetches(files) {
  const network = fetch;
  self.fetch = async (resource, options) => {
    const url = resource instanceof Request ? resource.url : String(resource);
    const bytes = files.get(url);
    return files.delete(url) ? new Response(bytes) : network(resource, options);
  };
}

/** @returns {() => Promise<any>} waits for the next thing that the page sends */
function askForFiles() {
  const { port1: page, port2: pageEnd } = new MessageChannel();
  const arrivals = new ReadableStream({
    start(queue) {
      page.onmessage = ({ data }) => queue.enqueue(data);
    },
  }).getReader();
  tell({ reached: "scripts" }, [pageEnd]);
  return async () => (await arrivals.read()).value;
}

/** @param {string} lock by which the page will notice this worker's end */
const holdForLife = (lock) =>
  new Promise((held) => {
    const forever = () => new Promise(() => held(true));
    (navigator.locks?.request(lock, forever) ?? Promise.reject()).catch(held);
  });

/**
 * What main.py imports as `_page`.
 * @param {import("../src/runtime-files.js").EngineFiles} engine
 */
function pageModule({ core, archives }) {
  const untaken = [core];
  return {
    take_core: () => untaken.pop(), // Python makes a copy, so this one is let go.
    /** @param {string} name */
    read_archive(name) {
      const archive = archives.get(`python/${name}`);
      if (archive) return new FileReaderSync().readAsArrayBuffer(archive);
      throw new Error(`python/${name} is lost from this device, and needs a connection.`);
    },
    report_ready: () => tell({ reached: "engine" }),
    report_failure: tellFailure,
  };
}

/** @param {import("pyodide").PyodideConfig} options */
export async function loadPyodide(options) {
  addEventListener("unhandledrejection", ({ reason }) => tellFailure(reason));
  const receive = askForFiles();
  /** @type {import("../src/runtime-files.js").InterpreterFiles & { lock: string }} */
  const { wasm, library, lock } = await receive();
  const holding = holdForLife(lock);
  const packageBaseUrl = `${options.indexURL}/`;
  answerFetches(
    new Map([
      [`${packageBaseUrl}pyodide.asm.wasm`, null],
      [`${packageBaseUrl}python_stdlib.zip`, library],
    ]),
  );
  useCompiledModule(wasm);
  const pyodide = await withSafeTrampoline(() =>
    load({ ...options, createPyodideModule, packageBaseUrl, lockFileContents: LOCK }),
  );
  tell({ reached: "interpreter" });
  pyodide.registerJsModule("_page", pageModule(await receive()));
  // This is what PyScript's own hook does, which src/python.js clears as it needs 'unsafe-eval'.
  pyodide.registerJsModule("_pyscript", { fs: {}, interpreter: pyodide });
  // PyScript writes its package into the working folder, as source. The library has it compiled.
  pyodide.runPython("import sys; sys.path.remove('')");
  await holding;
  return pyodide;
}
