// Obeys the orders of engine/truhla/app/phones/, and reports what comes of them.
// It imports nothing that the first visit loads, or the bundler would split that script in two.

import { Connection } from "./connection.js";

/**
 * @typedef {{ do: "make", id: number, cold: boolean, longest: number }
 *   | { do: "call", id: number, answer: string, addresses: [string, number][] }
 *   | { do: "send", id: number, text: string }
 *   | { do: "close", id: number }
 *   | { do: "wait", id: number, ms: number }
 *   | { do: "keep", text: string }
 *   | { do: "recall", id: number }
 *   | { do: "nudge", ms: number, sound: boolean }
 *   | { do: "chime" }} Order
 */
/**
 * @typedef {object} Page
 * @property {(event: { event: string, id: number, value?: string }) => Promise<void>} report
 *   is over once Python has answered
 * @property {() => () => void} stayAwake
 * @property {() => void} chime
 */

const BEAT_MS = 1000;
const BUZZ_MS = [70, 60, 70];
/** Not among the records, as it is of no use in a backup or after tonight. */
const KEPT = `truhla host ${new URL(".", import.meta.url).pathname}`;

export class Links {
  /** @type {Map<number, Connection>} */
  #connections = new Map();
  #page;
  #over = new AbortController();
  #beats = setInterval(() => this.#beat(), BEAT_MS);
  /** @type {(() => void) | null} */
  #sleep = null;
  /** A hotspot's own device may say all along that it is offline. */
  #wasOnline = navigator.onLine;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    const tell = () => this.#report(document.hidden ? "hidden" : "visible", 0);
    document.addEventListener("visibilitychange", tell, { signal: this.#over.signal });
  }

  /** @param {Order} order */
  obey(order) {
    switch (order.do) {
      case "make": {
        const { id, cold, longest } = order;
        const made = new Connection((event, value) => this.#report(event, id, value), longest);
        this.#connections.set(id, made);
        return made.make(cold);
      }
      case "call":
        return this.#connections.get(order.id)?.call(order.answer, order.addresses);
      case "send":
        return this.#connections.get(order.id)?.send(order.text);
      case "close":
        this.#connections.get(order.id)?.close();
        return this.#connections.delete(order.id);
      case "wait":
        return this.#wait(order.id, order.ms);
      case "keep":
        return unlessRefused(() => localStorage.setItem(KEPT, order.text));
      case "recall":
        return this.#report("done", order.id, unlessRefused(() => localStorage[KEPT]) ?? "");
      case "nudge":
        return setTimeout(() => this.#nudge(order.sound), order.ms);
      case "chime":
        return this.#page.chime();
    }
  }

  /**
   * @param {string} event
   * @param {number} id
   * @param {string} [value]
   */
  async #report(event, id, value) {
    if (!this.#over.signal.aborted) await this.#page.report({ event, id, value });
  }

  /**
   * @param {number} id
   * @param {number} ms
   */
  #wait(id, ms) {
    setTimeout(() => {
      const cutOff = document.hidden || (this.#wasOnline && !navigator.onLine);
      if (cutOff && !this.#over.signal.aborted) this.#wait(id, BEAT_MS);
      else this.#report("done", id);
    }, ms);
  }

  /** @param {boolean} sound An iPhone's browser cannot vibrate. */
  #nudge(sound) {
    // Before the first tap, a browser refuses, and complains.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
    if (sound) this.#page.chime();
  }

  #beat() {
    const all = [...this.#connections.values()];
    for (const connection of all) connection.beat();
    if (all.some((it) => it.isUp)) {
      this.#sleep ??= this.#page.stayAwake();
      this.#wasOnline = navigator.onLine;
    } else {
      this.#sleep?.();
      this.#sleep = null;
    }
  }

  close() {
    this.#over.abort();
    clearInterval(this.#beats);
    for (const connection of this.#connections.values()) connection.close();
    this.#sleep?.();
  }
}

/**
 * A browser that keeps nothing only costs a phone one more scan.
 * @template T
 * @param {() => T} use
 */
function unlessRefused(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
