// The table's canvas, and who paints on it: the worker if it is open, or else the page.

import { paintWorker, sendOrder, startPaintWorker } from "./paint-client.js";
import { Painter } from "./painter.js";

/** @import { Frame, XY } from "./frame.js" */
/** @import { Grip, Order } from "./painter.js" */

/** Counted over all tables, so that a late report on the last one is not taken for this one's. */
let orders = 0;

function newCanvas() {
  const canvas = document.createElement("canvas");
  canvas.setAttribute("aria-hidden", "true");
  return canvas;
}

export class Surface {
  /** The canvas on show. Its `settled` tells screenshots that the last picture is whole. */
  canvas = newCanvas();
  /** @type {Grip} */
  grip = { picked: null, lifted: null, dragged: null };
  /** @type {XY} in CSS pixels */
  #room = [0, 0];
  /** @type {Painter | null} the page's own; null while the worker paints */
  #painter = null;
  /** @type {HTMLCanvasElement | null} the worker's, until there is a picture on it */
  #coming = null;
  /** @type {Frame | null} the last, with all the art so far, for whoever takes over */
  #frame = null;
  /** The first order that the present painter got. */
  #since = Infinity;
  #settled = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    root.prepend(this.canvas);
    this.#paintHere();
    paintWorker.surface = this;
  }

  /**
   * Takes over another painter's picture, and the bitmaps that it is made of.
   * @param {Painter} other
   */
  takeOver(other) {
    this.#painter?.takeOver(other);
  }

  /** @param {XY} room */
  resize(room) {
    this.#room = room;
  }

  /**
   * @param {Frame} frame
   * @param {number} pace 0 shows the end of the motion at once
   */
  show({ size, fresh, arts, sprites, clock }, pace) {
    const last = this.#frame;
    const frame = { size, fresh, arts, sprites, clock };
    const all = fresh || !last ? { ...arts } : Object.assign(last.arts, arts);
    this.#frame = { ...frame, fresh: true, arts: all };
    if (!last && paintWorker.isOpen) this.#moveOut(pace);
    else this.#order({ frame, pace });
    if (!last) setTimeout(startPaintWorker);
    this.grip = { ...this.grip, dragged: null };
  }

  /** @param {Partial<Grip>} changes */
  hold(changes) {
    const grip = { ...this.grip, ...changes };
    if (JSON.stringify(grip) === JSON.stringify(this.grip)) return;
    this.grip = grip;
    this.#order({});
  }

  /** Jumps to the end of the motion. */
  finish() {
    this.#order({ pace: 0 });
  }

  close() {
    this.#painter?.close();
    if (paintWorker.surface !== this) return;
    paintWorker.surface = null;
    if (!this.#painter) sendOrder(null);
  }

  opened() {
    if (this.#painter && this.#settled) this.#moveOut(0);
  }

  /**
   * @param {number} nth
   * @param {boolean} settled
   */
  painted(nth, settled) {
    if (nth < this.#since) return;
    if (this.#coming) this.#put(this.#coming);
    this.#tell(settled && nth === orders);
    if (paintWorker.isOpen) this.opened();
  }

  closed() {
    if (this.#painter) return;
    this.#put(newCanvas());
    this.#paintHere();
    if (this.#frame) this.#order({ frame: this.#frame, pace: 0 });
  }

  #paintHere() {
    this.#since = orders + 1;
    this.#painter = new Painter(this.canvas, (nth, settled) => this.painted(nth, settled));
  }

  /** @param {number} pace */
  #moveOut(pace) {
    this.#since = orders + 1;
    this.#painter?.close();
    this.#painter = null;
    this.#coming = newCanvas();
    this.#order(
      { frame: this.#frame ?? undefined, pace },
      this.#coming.transferControlToOffscreen(),
    );
  }

  /** @param {HTMLCanvasElement} canvas */
  #put(canvas) {
    this.canvas.replaceWith(canvas);
    this.canvas = canvas;
    this.#coming = null;
  }

  /**
   * @param {Pick<Order, "frame" | "pace">} news
   * @param {OffscreenCanvas} [canvas]
   */
  #order(news, canvas) {
    const order = { ...news, nth: ++orders, grip: this.grip, pixels: inPixels(this.#room) };
    this.#tell(false);
    if (this.#painter) this.#painter.apply(order);
    else sendOrder(order, canvas);
  }

  /** @param {boolean} settled */
  #tell(settled) {
    this.#settled = settled;
    Object.assign(this.canvas, { settled });
  }
}

/**
 * @param {XY} room
 * @returns {XY}
 */
export const inPixels = ([width, height]) => [
  Math.round(width * devicePixelRatio),
  Math.round(height * devicePixelRatio),
];
