// What the page prepares for python/boot.mjs while PyScript is still making the worker.

import { RUNTIME } from "site:facts";
import { obtain, ROOT } from "./download.js";
import { cacheKey } from "./precache.js";

/**
 * @typedef {object} RuntimeFiles what Pyodide needs to start
 * @property {WebAssembly.Module} wasm
 * @property {ArrayBuffer} library the standard library's zip
 * @property {Map<string, ArrayBuffer>} wheels by address, if micropip is to install the loader
 * @property {ArrayBuffer | null} loader its wheel, if it is to be used as it is
 */

/**
 * Where the worker is told that a wheel is. Installers insist on ".whl", which some hosts refuse,
 * so this address is answered from memory and never reaches the host.
 * @param {SiteFile} wheel
 */
export const wheelAddress = (wheel) => ROOT + wheel.url.replace(/\.bin$/, "");

/**
 * @param {boolean} installs whether micropip is to run
 * @param {Promise<unknown>} scripts resolves once the worker has loaded its own
 * @param {(fraction: number) => void} onProgress
 */
export function getRuntimeFiles(installs, scripts, onProgress) {
  const wheels = [RUNTIME.loader, ...(installs ? [RUNTIME.micropip] : [])];
  const files = [RUNTIME.wasm, RUNTIME.library, ...wheels, ...RUNTIME.packs];
  // The packs are needed last. From the offline copy they are fetched when a processor comes free.
  const due = (/** @type {SiteFile} */ file) =>
    !installs && RUNTIME.packs.includes(file) && scripts;
  const { responses, stored } = obtain(files, due, onProgress);
  /** @param {SiteFile} file */
  const got = (file) => responses[files.indexOf(file)];

  /** @returns {Promise<RuntimeFiles>} */
  async function prepare() {
    const [wasm, library, ...bytes] = await Promise.all([
      compile(got(RUNTIME.wasm), !installs),
      got(RUNTIME.library).then(inflate),
      ...wheels.map(async (file) => (await got(file)).arrayBuffer()),
    ]);
    const toInstall = new Map(
      installs ? wheels.map((it, at) => [wheelAddress(it), bytes[at]]) : [],
    );
    return { wasm, library, wheels: toInstall, loader: installs ? null : bytes[0] };
  }

  /**
   * A blob from the offline copy stays on the disk until Python reads it. If one is lost from
   * there and there is no connection, the other games still run.
   * @param {SiteFile} file
   */
  async function pack(file) {
    const blob = got(file).then((response) => response.blob());
    return [file.url, await (installs ? blob : blob.catch(() => null))];
  }

  const packs = Promise.all(RUNTIME.packs.map(pack));
  return { supplies: prepare(), packs, stored };
}

/**
 * Chromium keeps the machine code beside a file that came through the service worker under the very
 * address that it is stored by.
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
