// Downloads and checks the runtime's files. The page does it, once, for the worker and for the
// service worker too: only here can the bytes be counted and a bad file be named.

import { cacheKey, cacheName } from "./precache.js";

export const ROOT = new URL(".", document.baseURI).href;

const STALL_MS = 30_000;

/**
 * @param {(bytes: number) => void} onBytes hears the total received so far
 * @returns {{files: Promise<Map<string, ArrayBuffer>>, stored: Promise<unknown>}} the files by
 *   address, and the later moment when they are in the offline copy too
 */
export function downloadData(onBytes) {
  const received = RUNTIME.data.map(() => 0);
  const fromNetwork = !navigator.serviceWorker?.controller;
  /** @type {Promise<void>[]} */
  const writes = [];
  const files = Promise.all(
    RUNTIME.data.map(async (file, index) => {
      /** @param {number} bytes */
      const count = (bytes) => {
        received[index] = bytes;
        onBytes(received.reduce((sum, part) => sum + part));
      };
      const bytes = await download(file, "default", count).catch((error) => {
        if (error.cause?.name === "AbortError") throw error;
        // The browser's cache may hold a damaged copy, or one from another version.
        return download(file, "reload", count);
      });
      if (fromNetwork) writes.push(store(file, new Response(bytes)));
      return /** @type {const} */ ([ROOT + file.url, bytes]);
    }),
  );
  return {
    files: files.then((entries) => new Map(entries)),
    stored: files.then(() => Promise.all(writes)),
  };
}

/** Rejects, naming the file, if one of the scripts is not as it was built. */
export async function checkScripts() {
  await Promise.all(
    RUNTIME.scripts.map((file) =>
      download(file, "force-cache").catch(async (error) => {
        // Otherwise a retry would find the same bad copy in the browser's cache.
        if (error.cause?.name !== "AbortError") await download(file, "reload").catch(() => {});
        throw error;
      }),
    ),
  );
}

/**
 * @param {SiteFile} file
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} [onBytes]
 */
async function download(file, cache, onBytes) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  try {
    const response = await fetch(ROOT + file.url, { cache, signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const bytes = new Uint8Array(file.size);
    const reader = response.body.getReader();
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (size + part.value.length > file.size) throw new Error("longer than it should be");
      bytes.set(part.value, size);
      size += part.value.length;
      onBytes?.(size);
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
    }
    if (size < file.size) throw new Error(`cut short at ${size} of ${file.size} bytes`);
    if (!(await isIntact(file, bytes.buffer))) throw new Error("damaged");
    return bytes.buffer;
  } catch (cause) {
    const why = stall.signal.aborted ? "stopped arriving" : /** @type {Error} */ (cause).message;
    throw new Error(`${file.url}: ${why}`, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {SiteFile} file
 * @param {ArrayBuffer} bytes
 */
async function isIntact(file, bytes) {
  if (!crypto.subtle) return true; // Over plain http there is only the size to go by.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return file.integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/**
 * @param {SiteFile} file
 * @param {Response} response
 */
async function store(file, response) {
  try {
    const cache = await caches.open(cacheName(ROOT));
    await cache.put(cacheKey(ROOT, file), response);
  } catch {
    // No room or no permission. The games still run, and offline.js reports what it finds.
  }
}
