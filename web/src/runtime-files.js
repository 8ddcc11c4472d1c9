// Gets the files that python/boot.mjs needs, while PyScript is still making the worker.

import { RUNTIME } from "site:facts";
import { allArchives, obtain, ROOT } from "./download.js";
import { cacheKey } from "./precache.js";

/**
 * @typedef {object} InterpreterFiles what Pyodide needs to start
 * @property {WebAssembly.Module} wasm
 * @property {ArrayBuffer} library the standard library's zip
 */

/**
 * @typedef {object} EngineFiles what python/archives.py imports from
 * @property {ArrayBuffer} core the zip that every start opens
 * @property {Map<string, Blob | null>} archives the others, by their address within the site
 * @property {AddedPackage[]} added the packages whose wheels are among those
 */

/**
 * @param {Promise<unknown>} scripts resolves once the worker has loaded its own
 * @param {(fraction: number) => void} onProgress
 */
export function getRuntimeFiles(scripts, onProgress) {
  const isStored = Boolean(navigator.serviceWorker?.controller);
  const others = allArchives();
  const engineFiles = [RUNTIME.core, ...others];
  const files = [RUNTIME.wasm, RUNTIME.library, ...engineFiles];
  // The engine is needed last. From the offline copy it is read when a processor comes free.
  const due = (/** @type {SiteFile} */ file) => isStored && engineFiles.includes(file) && scripts;
  const { responses, stored } = obtain(files, due, onProgress);
  /** @param {SiteFile} file */
  const got = (file) => responses[files.indexOf(file)];

  /**
   * A blob from the offline copy stays on the disk until Python reads it. If one is lost from
   * there and there is no connection, the other games still run.
   * @param {SiteFile} file
   * @returns {Promise<[string, Blob | null]>}
   */
  async function archive(file) {
    const blob = got(file).then((response) => response.blob());
    return [file.url, await (isStored ? blob.catch(() => null) : blob)];
  }

  /** @type {Promise<InterpreterFiles>} */
  const interpreter = Promise.all([
    compile(got(RUNTIME.wasm), isStored),
    got(RUNTIME.library).then(inflate),
  ]).then(([wasm, library]) => ({ wasm, library }));
  /** @type {Promise<EngineFiles>} */
  const engine = Promise.all([
    got(RUNTIME.core).then(inflate),
    Promise.all(others.map(archive)),
  ]).then(([core, archives]) => ({
    core,
    archives: new Map(archives),
    added: self.ADDED?.packages ?? [],
  }));
  return { interpreter, engine, stored };
}

/**
 * Compiles Pyodide's WebAssembly. Chromium caches the machine code only if the file comes through
 * the service worker, from the exact address under which it is stored.
 * @param {Promise<Response>} obtained which is not waited for if the file should be stored
 * @param {boolean} isStored
 */
async function compile(obtained, isStored) {
  const anew = async () => WebAssembly.compileStreaming(await obtained);
  if (!isStored) return anew();
  const kept = WebAssembly.compileStreaming(fetch(cacheKey(ROOT, RUNTIME.wasm))).catch(anew);
  const [module] = await Promise.all([kept, obtained]); // Only `obtained` notices a stall.
  return module;
}

/** @param {Response} response */
const inflate = (response) =>
  new Response(response.body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
