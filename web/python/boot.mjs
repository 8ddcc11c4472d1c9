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

const LOADER = "/lib/packs.whl";
const WRAPPER_BYTES = 64;

/**
 * Reports share PyScript's channel, so that a failure arrives before its own "done".
 * @param {Report} report
 * @param {Transferable[]} [transfer]
 */
const tell = (report, transfer) => self.postMessage({ boot: report }, { transfer });

/** @param {unknown} error */
const tellFailure = (error) => tell({ failure: String(error) });

/**
 * Gives Pyodide the module that the page has compiled. Its own way only logs a failure.
 * @param {WebAssembly.Module} module
 */
function lendWebAssembly(module) {
  WebAssembly.instantiateStreaming = (_source, imports) => {
    const result = WebAssembly.instantiate(module, imports);
    result.then(() => tell({ reached: "webassembly" }), tellFailure);
    return result.then((instance) => ({ instance, module }));
  };
}

/**
 * Pyodide compiles a tiny module for each of some 250 functions, and most of them are alike.
 * @returns {() => void} ends the sharing
 */
function shareWrappers() {
  const { Module } = WebAssembly;
  /** @type {Map<string, WebAssembly.Module>} */
  const made = new Map();
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      if (!(bytes.length < WRAPPER_BYTES)) return new Module(bytes);
      const module = made.get(`${bytes}`) ?? new Module(bytes);
      made.set(`${bytes}`, module);
      return module;
    },
  });
  return () => {
    WebAssembly.Module = Module;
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
      if (pyodide.globals.has("__export__")) tell({ reached: "engine" });
      return result;
    } catch (error) {
      tellFailure(error);
      throw error;
    }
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

/** @param {import("pyodide").PyodideConfig} options */
export async function loadPyodide(options) {
  addEventListener("unhandledrejection", ({ reason }) => tellFailure(reason));
  const receive = askForFiles();
  /** @type {import("../src/runtime-files.js").RuntimeFiles & { lock: string }} */
  const { wasm, library, wheels, loader, lock } = await receive();
  const holding = holdForLife(lock);
  const packageBaseUrl = `${options.indexURL}/`;
  answerFetches(
    new Map([
      [`${packageBaseUrl}pyodide.asm.wasm`, null],
      [`${packageBaseUrl}python_stdlib.zip`, library],
      ...wheels,
    ]),
  );
  lendWebAssembly(wasm);
  const endSharing = shareWrappers();
  const pyodide = await withSafeTrampoline(() =>
    load({ ...options, createPyodideModule, packageBaseUrl, lockFileContents: LOCK }),
  );
  endSharing();
  tell({ reached: "interpreter" });
  if (loader) {
    pyodide.FS.writeFile(LOADER, new Uint8Array(loader));
    pyodide.pyimport("sys").path.append(LOADER);
  }
  /** @type {Map<string, Blob | null>} */
  const packs = new Map(await receive());
  await holding;
  pyodide.registerJsModule("_page", {
    /** @param {string} name */
    read_pack(name) {
      const pack = packs.get(`python/${name}`);
      if (!pack)
        throw new Error(`python/${name} is lost from this device, and needs a connection.`);
      return new FileReaderSync().readAsArrayBuffer(pack);
    },
  });
  // This is what PyScript's own hook does, which src/python.js clears as it needs 'unsafe-eval'.
  pyodide.registerJsModule("_pyscript", { fs: {}, interpreter: pyodide });
  watchPython(pyodide);
  return pyodide;
}
