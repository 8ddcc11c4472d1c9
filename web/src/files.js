// Saves a file for the user, and reads one that the user has chosen.

import { addNotice, onButton, removeNotice } from "./notices.js";
import { appleApp } from "./persistence.js";

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Offers a notice whose button hands the file over from within a tap of its own.
 * @param {"file-ready" | "not-shared"} notice
 * @param {() => void} hand
 */
function offer(notice, hand) {
  onButton(notice, () => {
    removeNotice(notice);
    hand();
  });
  addNotice(notice);
}

/**
 * @param {File} file
 * @param {boolean} tapped whether this is within a tap, so that another would not help
 */
async function share(file, tapped) {
  try {
    await navigator.share({ files: [file] });
  } catch (failure) {
    const { name } = /** @type {Error} */ (failure);
    if (name === "AbortError") return; // The user has closed the sheet.
    // The trip through Python may have outlasted the tap that asked for the file.
    if (name === "NotAllowedError" && !tapped) offer("file-ready", () => share(file, true));
    else offer("not-shared", () => download(file));
  }
}

/**
 * In an app installed from Safari, a download may save nothing, or open with no way back.
 * @param {{ name: string, text: string }} file
 */
export function saveFile({ name, text }) {
  removeNotice("file-ready", "not-shared");
  const type = name.endsWith(".json") ? "application/json" : "text/plain";
  const file = new File([text], name, { type });
  if (appleApp) share(file, false);
  else download(file);
}

/**
 * A file's bytes in base64, so that Python can tell its encoding.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function inBase64(file) {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
