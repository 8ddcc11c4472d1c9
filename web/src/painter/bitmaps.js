// Art is drawn once for each size, so that a frame only copies bitmaps.

import { draw, glowing, recycle } from "./drawing.js";

/** @import { Drawing, BitmapSpec } from "./drawing.js" */
/** @typedef {Drawing & { key: string, density: number, turn: number }} Bitmap */

const MOST_PIXELS = 16e6;

export class Bitmaps {
  /** @type {Map<string, Bitmap>} the least recently used first */
  #kept = new Map();
  #pixels = 0;

  /**
   * If it is not kept, it is drawn here and now.
   * @param {BitmapSpec} spec
   * @returns {Bitmap}
   */
  get(spec) {
    const key = `${spec.art.key} ${spec.density} ${spec.turn} ${spec.glow}`;
    const bitmap = this.#kept.get(key) ?? this.#make(key, spec);
    this.#kept.delete(key);
    this.#kept.set(key, bitmap);
    return bitmap;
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
  }

  /**
   * @param {string} key
   * @param {BitmapSpec} spec
   * @returns {Bitmap}
   */
  #make(key, spec) {
    const { art, density, turn, glow } = spec;
    const { image, left, top } = glow ? this.#glowing(spec) : draw(art, density, turn);
    this.#pixels += image.width * image.height;
    return { image, left, top, key, density, turn };
  }

  /** @param {BitmapSpec} spec */
  #glowing(spec) {
    const { art, density, turn, glow } = spec;
    const plain = this.get({ ...spec, glow: 0 });
    if (!art.face) return glowing(plain, glow);
    // A die's long shadow would glow too, and look like a stain.
    const body = draw({ ...art, shapes: [{ die: art.face, shadowless: true }] }, density, turn);
    const lit = glowing(plain, glow, body.image);
    recycle(body.image);
    return lit;
  }

  /** @param {Bitmap} bitmap */
  #drop({ key, image }) {
    this.#pixels -= image.width * image.height;
    this.#kept.delete(key);
    recycle(image);
  }
}
