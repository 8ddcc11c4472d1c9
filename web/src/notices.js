// The notice that floats over the screen after a fault. The words are in app/ui/faults.py, and
// the page handles its buttons, since Python may not be running.

import { include } from "./display.js";
import { loadIncludes, partOf } from "./pages.js";

/** @import { Tree } from "./dom/tree.js" */

/**
 * Something that has happened, by the name of its part of the shell.
 * @typedef {"recovered" | "wiped" | "unread" | "no-backup" | "not-done" | "bad-file"
 *   | "file-ready" | "not-shared"} Notice
 */

/** @type {Notice[]} the latest is on show, until it is closed */
let shown = [];
/** Whether the warning about storage has been closed on this screen, to see what it covers. */
let warningClosed = false;
let redraw = () => {};
/** @type {Record<string, (button: HTMLElement) => void>} by the buttons' `data-fault` */
const buttons = {
  close() {
    warningClosed ||= !shown.length;
    removeNotice(...shown.slice(-1));
  },
};

export const notices = () => shown;

/**
 * The latest news, or else the warning.
 * @param {string | null} warning what is wrong with storage at present
 */
export function noticeToShow(warning) {
  warningClosed &&= warning !== null;
  return shown.at(-1) ?? (warningClosed ? null : warning);
}

/** @param {Notice} notice */
export function addNotice(notice) {
  shown = [...shown.filter((it) => it !== notice), notice];
  redraw();
}

/** @param {...Notice} gone */
export function removeNotice(...gone) {
  shown = shown.filter((it) => !gone.includes(it));
  redraw();
}

/** Another screen has opened. News of lost games stays until someone closes it. */
export function clearOnNavigation() {
  warningClosed = false;
  removeNotice(...shown.filter((it) => it !== "wiped"));
}

/**
 * @param {string} name
 * @param {(button: HTMLElement) => void} action
 */
export function onButton(name, action) {
  buttons[name] = action;
}

/** @param {() => void} onChange */
export function followNotices(onChange) {
  redraw = onChange;
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-fault]");
    if (button instanceof HTMLElement) buttons[String(button.dataset.fault)](button);
  });
}

/**
 * A part of the shell as a tree of its own, which can be drawn at any time without waiting.
 * @param {string} language
 * @param {string} part
 * @returns {Promise<Tree>}
 */
export async function noticeTree(language, part) {
  await loadIncludes(language, include("shell", part), new Set());
  return partOf(language, "shell", part);
}
