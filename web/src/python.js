// Starts Python in a worker. The other half of the start is python/boot.mjs.

import { checkScripts, downloadData, ROOT } from "./download.js";

/** @typedef {(message: string) => Promise<string>} Call */

/** Each part's share of the progress. The scripts load by URL, so they count once they are in. */
const SHARES = { data: 0.6, scripts: 0.08, webassembly: 0.07, interpreter: 0.15, engine: 0.1 };

/** A start that shows no sign of life for this long is given up. */
const SILENCE_MS = 90_000;

export class StartError extends Error {
  /**
   * @param {"unsupported" | "download" | "crash"} reason
   * @param {unknown} detail
   */
  constructor(reason, detail) {
    super(detail instanceof Error ? detail.message : String(detail));
    this.reason = reason;
  }
}

/**
 * Rejects with a StartError.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Call>}
 */
export async function startPython(onProgress) {
  const lack = whatIsLacking();
  if (lack) throw new StartError("unsupported", lack);

  const over = new AbortController();
  /** @type {(error: unknown) => void} */
  let fail = () => {};
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    fail = reject;
  });
  const advance = followProgress(onProgress, fail, over.signal);
  /** @param {unknown} error */
  const failDownload = (error) => fail(new StartError("download", error));
  // When one of its own files is missing, this is the only sign that PyScript gives.
  addEventListener("unhandledrejection", () => checkScripts().catch(failDownload), over);

  const size = RUNTIME.data.reduce((sum, file) => sum + file.size, 0);
  const files = downloadData((bytes) => advance("data", bytes / size));
  files.catch(failDownload);

  /** @type {Worker | undefined} */
  let started;
  /** @param {Worker} worker */
  const attend = (worker) => {
    started = worker;
    if (over.signal.aborted) worker.terminate();
    else attendWorker(worker, files, advance, fail);
  };
  try {
    return await Promise.race([failure, runPyScript(attend)]);
  } catch (error) {
    started?.terminate();
    throw error instanceof StartError ? error : await explain(error);
  } finally {
    over.abort();
  }
}

function whatIsLacking() {
  if (location.protocol === "file:") return "The page was opened as a file, not from a server.";
  if (typeof WebAssembly !== "object") return "This browser has no WebAssembly.";
  if (typeof Worker !== "function") return "This browser has no web workers.";
  return null;
}

/**
 * Adds the parts up to a fraction that never falls, and gives up when none of them moves.
 * @param {(fraction: number) => void} onProgress
 * @param {(error: unknown) => void} fail
 * @param {AbortSignal} over
 * @returns {(part: keyof typeof SHARES, fraction: number) => void}
 */
function followProgress(onProgress, fail, over) {
  /** @type {Map<string, number>} */
  const done = new Map();
  const wait = () => setTimeout(() => fail("Python did not finish starting."), SILENCE_MS);
  let timer = wait();
  let shown = 0;
  over.addEventListener("abort", () => clearTimeout(timer));
  return (part, fraction) => {
    if (over.aborted) return;
    clearTimeout(timer);
    timer = wait();
    done.set(part, SHARES[part] * fraction);
    const percent = Math.round(100 * [...done.values()].reduce((sum, share) => sum + share));
    if (percent > shown) {
      shown = percent;
      onProgress(percent / 100);
    }
  };
}

/**
 * @param {(worker: Worker) => void} onWorker
 * @returns {Promise<Call>}
 */
async function runPyScript(onWorker) {
  const folder = `${ROOT}python/`;
  const { PyWorker, hooks } = await import(`${folder}pyscript/core.js`);
  // PyScript defines this element last. A worker made earlier would go without its hooks.
  await customElements.whenDefined("py-script");
  hooks.worker.onBeforeRunAsync.clear(); // The stock hook needs 'unsafe-eval'.
  hooks.main.onWorker.clear();
  hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {Worker} */ worker) => {
    onWorker(worker);
  });
  const worker = await PyWorker(`${folder}main.py`, {
    version: `${folder}boot.js`,
    config: `${folder}config.json`,
  });
  return (message) => worker.sync.call(message);
}

/**
 * Hands the downloads to boot.mjs when it asks, and listens to its reports.
 * @param {Worker} worker
 * @param {Promise<Map<string, ArrayBuffer>>} files
 * @param {(part: keyof typeof SHARES, fraction: number) => void} advance
 * @param {(error: unknown) => void} fail
 */
function attendWorker(worker, files, advance, fail) {
  worker.addEventListener("error", (event) => fail(event.message ?? "The worker did not start."));
  worker.addEventListener("message", ({ data, ports: [port] }) => {
    /** @type {import("../python/boot.mjs").Report} */
    const { reached, failure } = data?.boot ?? {};
    if (reached) advance(reached, 1);
    if (failure) fail(failure);
    if (reached === "scripts") {
      files.then((downloads) => port.postMessage(downloads, [...downloads.values()]), fail);
    }
  });
}

/**
 * A bad script shows itself in many ways, so look for one before blaming Python.
 * @param {unknown} error
 */
function explain(error) {
  return checkScripts().then(
    () => new StartError("crash", error),
    (damage) => new StartError("download", damage),
  );
}
