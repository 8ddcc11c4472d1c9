// Art is drawn once for each size, so that a frame only copies bitmaps.

import { draw, release } from "./drawing.js";
import { commission } from "./studio.js";

/** @import { Drawing, Wish } from "./drawing.js" */
/**
 * @typedef {Drawing<HTMLCanvasElement | OffscreenCanvas | ImageBitmap>} AnyDrawing
 * @typedef {AnyDrawing & { key: string, art: string, density: number, turn: number }} Bitmap
 */

const MOST_PIXELS = 16e6;

/** @param {Wish} wish */
const keyOf = ({ art, density, turn, glow }) => `${art.key} ${density} ${turn} ${glow}`;

export class Bitmaps {
  /** @type {Map<string, Bitmap>} the least recently used first */
  #kept = new Map();
  /** @type {Set<string>} the keys of those that the studio is drawing */
  #coming = new Set();
  #pixels = 0;

  /**
   * Has the studio draw those that are missing, if it is open.
   * @param {Wish[]} wishes
   * @param {() => void} onArrival hears when it has delivered, or has failed to
   */
  order(wishes, onArrival) {
    const coming = this.#coming;
    const wanted = new Map(wishes.map((wish) => [keyOf(wish), wish]));
    const missing = [...wanted].filter(([key]) => !this.#kept.has(key) && !coming.has(key));
    const delivery = missing.length ? commission(missing.map(([, wish]) => wish)) : null;
    if (!delivery) return;
    for (const [key] of missing) coming.add(key);
    delivery.then((drawings) => {
      for (const [key] of missing) coming.delete(key);
      drawings.forEach((drawing, index) => {
        const [key, wish] = missing[index];
        if (coming !== this.#coming || this.#kept.has(key)) release(drawing.image);
        else this.#keep(wish, drawing);
      });
      if (coming === this.#coming) onArrival();
    });
  }

  /** @param {Wish} wish */
  isComing(wish) {
    const key = keyOf(wish);
    return this.#coming.has(key) && !this.#kept.has(key);
  }

  /**
   * If it is not kept, it is drawn here and now.
   * @param {Wish} wish
   */
  get(wish) {
    const bitmap = this.#kept.get(keyOf(wish));
    if (!bitmap) return this.#keep(wish, draw(wish));
    this.#kept.delete(bitmap.key);
    this.#kept.set(bitmap.key, bitmap);
    return bitmap;
  }

  /**
   * The same art, at whatever size, turn and glow it was last used.
   * @param {Wish} wish
   */
  likeness({ art }) {
    return [...this.#kept.values()].findLast((it) => it.art === art.key);
  }

  /** @param {Bitmap[]} inUse are kept, however large */
  trim(inUse) {
    for (const bitmap of this.#kept.values()) {
      if (this.#pixels <= MOST_PIXELS) break;
      if (!inUse.includes(bitmap)) this.#drop(bitmap);
    }
  }

  clear() {
    for (const bitmap of this.#kept.values()) this.#drop(bitmap);
    this.#coming = new Set();
  }

  /**
   * @param {Wish} wish
   * @param {AnyDrawing} drawing
   * @returns {Bitmap}
   */
  #keep(wish, drawing) {
    const { art, density, turn } = wish;
    const bitmap = { ...drawing, key: keyOf(wish), art: art.key, density, turn };
    this.#kept.set(bitmap.key, bitmap);
    this.#pixels += bitmap.image.width * bitmap.image.height;
    return bitmap;
  }

  /** @param {Bitmap} bitmap */
  #drop({ key, image }) {
    this.#pixels -= image.width * image.height;
    this.#kept.delete(key);
    release(image);
  }
}
