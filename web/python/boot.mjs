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
 * @typedef {import("../src/runtime-files.js").EngineFiles} EngineFiles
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
 * @param {EngineFiles["archives"]} archives
 * @param {string} url
 */
function readArchive(archives, url) {
  const archive = archives.get(url);
  if (archive) return new FileReaderSync().readAsArrayBuffer(archive);
  throw new Error(`${url} is lost from this device, and needs a connection.`);
}

/**
 * Has micropip install the wheels of the added games. One that fails does not stop the start.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {EngineFiles} engine
 * @param {string} folder the address of python/
 * @returns {Promise<[string[], string][]>} each entry point, and why it is missing if it is
 */
async function installAdded(pyodide, { added: packages, archives }, folder) {
  /** @param {AddedPackage} added */
  async function install({ url, wheel }) {
    if (!pyodide.loadedPackages.micropip) {
      const name = LOCK.packages.micropip.file_name;
      answerFetches(new Map([[folder + name, readArchive(archives, `python/${name}`)]]));
      await pyodide.loadPackage("micropip", { messageCallback() {} });
    }
    pyodide.FS.writeFile(`/tmp/${wheel}`, new Uint8Array(readArchive(archives, url)));
    // A package needs only Truhla, which is here already, though not as a wheel.
    await pyodide.pyimport("micropip").install.callKwargs(`emfs:/tmp/${wheel}`, { deps: false });
    return "";
  }
  /** @type {[string[], string][]} */
  const sources = [];
  for (const added of packages) {
    const failure = await install(added).catch((error) => String(error).trim().split("\n").at(-1));
    for (const source of added.sources) sources.push([source, failure ?? ""]);
  }
  return sources;
}

/**
 * What main.py imports as `_page`.
 * @param {EngineFiles} engine
 * @param {unknown} added
 */
function pageModule({ core, archives }, added) {
  const untaken = [core];
  return {
    take_core: () => untaken.pop(), // Python makes a copy, so this one is let go.
    read_archive: (/** @type {string} */ name) => readArchive(archives, `python/${name}`),
    added,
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
  const engine = await receive();
  const added = await installAdded(pyodide, engine, packageBaseUrl);
  pyodide.registerJsModule("_page", pageModule(engine, added));
  // This is what PyScript's own hook does, which src/python.js clears as it needs 'unsafe-eval'.
  pyodide.registerJsModule("_pyscript", { fs: {}, interpreter: pyodide });
  // PyScript writes its package into the working folder, as source. The library has it compiled.
  pyodide.runPython("import sys; sys.path.remove('')");
  await holding;
  return pyodide;
}
