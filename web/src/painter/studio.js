// A worker that draws new art, which takes too long for the page to do between two frames.
// Until it is open, and wherever it cannot work, the page draws for itself.

import { STUDIO } from "site:facts";
import { ROOT } from "../download.js";
import { blank } from "./drawing.js";
import { sampleWidths } from "./text.js";

/** @import { Drawing, Wish } from "./drawing.js" */
/** @typedef {{ family: string, url: string, weight: string, unicodeRange: string }} Face */

/** No event tells that a worker has died. */
const PATIENCE_MS = 2000;

/** @type {Worker | null} */
let worker = null;
let loader = "";
let isOpen = false;
/** @type {((drawings: Drawing<ImageBitmap>[]) => void)[]} those who wait, in the order of asking */
const customers = [];

/** The page's fonts must have loaded. */
export function openStudio() {
  if (worker || typeof OffscreenCanvas !== "function") return;
  // A worker keeps the page's Content-Security-Policy only if it starts from a blob.
  // Firefox fails to load it there as a module.
  loader ||= URL.createObjectURL(
    new Blob([`importScripts(${JSON.stringify(ROOT + STUDIO)});`], { type: "text/javascript" }),
  );
  worker = new Worker(loader, { name: "studio" });
  worker.onerror = (event) => {
    event.preventDefault();
    close();
  };
  worker.onmessage = ({ data }) => {
    if (data.drawings) return customers.shift()?.(data.drawings);
    // Not every browser gives a worker's canvas the fonts that the worker has loaded.
    isOpen = sampleWidths(blank(1, 1)).every((it, at) => Math.abs(it / data.widths[at] - 1) < 0.01);
  };
  worker.postMessage({ faces: faces() });
}

/**
 * @param {Wish[]} wishes
 * @returns {Promise<Drawing<ImageBitmap>[]> | null} null while closed; no drawings if it fails
 */
export function commission(wishes) {
  if (!worker || !isOpen) return null;
  worker.postMessage({ wishes });
  const timer = setTimeout(close, PATIENCE_MS);
  return new Promise((resolve) => customers.push(resolve)).finally(() => clearTimeout(timer));
}

/** The next table opens it again. */
function close() {
  worker?.terminate();
  worker = null;
  isOpen = false;
  for (const deliver of customers.splice(0)) deliver([]);
}

/** @returns {Face[]} */
function faces() {
  const own = [...document.styleSheets].filter((it) => it.href?.startsWith(location.origin));
  const rules = own.flatMap((sheet) => [...sheet.cssRules]);
  return rules
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .map(({ style }) => ({
      family: style.getPropertyValue("font-family").replaceAll('"', ""),
      url: ROOT + /fonts\/[^")]+/.exec(style.getPropertyValue("src")),
      weight: style.getPropertyValue("font-weight"),
      unicodeRange: style.getPropertyValue("unicode-range"),
    }));
}
