// What is on the page: a screen, and over it the progress of the start or a warning.

import { Fragment, h, render } from "preact";
import { keepingEdits } from "./dom/edits.js";
import { keepingFocus } from "./dom/focus.js";
import { scrollToStart } from "./dom/last-tile.js";
import { followTextSize } from "./dom/text-size.js";
import { build } from "./dom/tree.js";
import { guardTaps, remember } from "./guard.js";
import { forgetPartsBut, loadIncludes } from "./pages.js";

/** @import { Command, Tree, Wiring } from "./dom/tree.js" */

/**
 * @param {string} page
 * @param {string} part
 * @param {...(Tree | string)} slot
 * @returns {Tree}
 */
export const include = (page, part, ...slot) => ["include", { page, part }, ...slot];

/** These parts are always kept loaded, as they must be shown without waiting. */
const OVERLAYS = ["starting", "unsaved", "recovered"].map((part) => include("shell", part));

export class Display {
  /** @type {Tree | null} */
  #screen = null;
  /** @type {Tree | null} */
  #over = null;
  /** @type {import("preact").ComponentChild} Preact passes over it while it is the same. */
  #built = null;
  #shows = 0;
  #title = "";
  /** @type {WeakSet<Element>} buttons whose last click Python has not answered yet */
  #unanswered = new WeakSet();

  /**
   * @param {HTMLElement} root
   * @param {Omit<Wiring, "redraw">} wiring
   */
  constructor(root, wiring) {
    followTextSize();
    this.root = root;
    this.wiring = { ...wiring, redraw: () => this.#draw() };
    if (wiring.instant) return;
    guardTaps(root);
    this.wiring.command = (command, control) => this.#inTurn(wiring, command, control);
  }

  /**
   * A second click waits for the answer to the first, and counts if that leaves the button as it
   * was. Otherwise a slow device would apply it to a screen that nobody has seen.
   * @param {Omit<Wiring, "redraw">} wiring
   * @param {Command} command
   * @param {HTMLInputElement} control
   */
  #inTurn(wiring, command, control) {
    const unchanged = remember(control);
    /** @param {() => void} then */
    const afterAnswers = (then) => wiring.send(async () => void then());
    // What is typed, on the dice pad too, must keep its order.
    if (!control.matches("button:not([aria-keyshortcuts])")) wiring.command(command, control);
    else if (this.#unanswered.has(control)) {
      afterAnswers(() => unchanged() && wiring.command(command, control));
    } else {
      this.#unanswered.add(control);
      wiring.command(command, control);
      afterAnswers(() => this.#unanswered.delete(control));
    }
  }

  /**
   * @param {Tree} screen
   * @param {string} [language]
   */
  async show(screen, language = this.wiring.language) {
    const turn = ++this.#shows;
    /** @type {Set<string>} */
    const used = new Set();
    await Promise.all([screen, ...OVERLAYS].map((it) => loadIncludes(language, it, used)));
    if (turn !== this.#shows) return;
    if (!this.#screen) this.root.replaceChildren();
    this.#screen = screen;
    this.wiring.language = language;
    // Setting the attribute, even to the same value, would recompute every style.
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
    this.#draw();
    forgetPartsBut(used);
  }

  /** @param {Tree | null} tree includes one of OVERLAYS */
  overlay(tree) {
    if (!tree && !this.#over) return;
    this.#over = tree;
    this.#render();
  }

  #draw() {
    this.#built = this.#screen && build(this.#screen, this.wiring);
    this.#render();
  }

  #render() {
    if (!this.#built) return;
    const page = h(Fragment, null, this.#built, this.#over && build(this.#over, this.wiring));
    keepingFocus(this.root, () => keepingEdits(() => render(page, this.root)));
    const title = this.root.querySelector("h1")?.textContent ?? "";
    if (title === this.#title) return;
    this.#title = title;
    document.title = title === "Truhla" ? title : `${title} · Truhla`;
    scrollToStart(this.root);
  }
}
