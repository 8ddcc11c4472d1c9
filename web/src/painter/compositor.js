// Draws layers of bitmaps on a canvas, and redraws only the parts that differ from the last frame.

/**
 * @typedef {object} Layer
 * @property {import("./bitmaps.js").Bitmap} bitmap
 * @property {number[]} place the six numbers of a canvas's transform
 * @property {number} alpha
 */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Edges */
/**
 * A layer that can draw itself. Two of one name look the same.
 * @typedef {{ name: string, edges: Edges, draw: (context: import("./frame.js").Pen) => void }} Placed
 */

export class Compositor {
  /** @type {Placed[] | null} what is on the canvas, from the bottom up */
  #drawn = null;

  /**
   * @param {import("./frame.js").Pen} context
   * @param {(Layer | Placed)[]} layers from the bottom up
   */
  draw(context, layers) {
    const { canvas } = context;
    const now = layers.map((it) => ("bitmap" in it ? placed(it) : it));
    /** @type {Edges[]} */
    const whole = [[0, 0, canvas.width, canvas.height]];
    const changed = this.#drawn ? patches(differing(this.#drawn, now)) : whole;
    this.#drawn = now;
    for (const patch of changed) {
      const [left, top, right, bottom] = patch;
      context.save();
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      context.clearRect(left, top, right - left, bottom - top);
      for (const it of now) if (overlap(it.edges, patch)) it.draw(context);
      context.restore();
    }
  }
}

/** @type {(a: Edges, b: Edges) => boolean} */
const overlap = (a, b) => a[0] < b[2] && a[1] < b[3] && b[0] < a[2] && b[1] < a[3];

/** @type {(a: Edges, b: Edges) => Edges} */
const around = (a, b) => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

/**
 * Rectangles that cover these, and of which no two overlap.
 * @param {Edges[]} changes
 */
function patches(changes) {
  /** @type {Edges[]} */
  let apart = [];
  for (let patch = changes.pop(); patch; patch = changes.pop()) {
    const met = apart.filter(overlap.bind(null, patch));
    apart = apart.filter((it) => !met.includes(it));
    if (met.length) changes.push(met.reduce(around, patch));
    else apart.push(patch);
  }
  return apart;
}

/**
 * @param {Layer} layer
 * @returns {Placed}
 */
function placed(layer) {
  const { bitmap, place, alpha } = layer;
  const [a, b, c, d, e, f] = place;
  const [across, down] = [bitmap.image.width / 2, bitmap.image.height / 2];
  const [x, y] = [bitmap.left + across, bitmap.top + down];
  const [middleX, middleY] = [a * x + c * y + e, b * x + d * y + f];
  const reachX = Math.abs(a) * across + Math.abs(c) * down + 1;
  const reachY = Math.abs(b) * across + Math.abs(d) * down + 1;
  const [left, top] = [middleX - reachX, middleY - reachY].map(Math.floor);
  const [right, bottom] = [middleX + reachX, middleY + reachY].map(Math.ceil);
  return {
    name: `${bitmap.key} ${place} ${alpha}`,
    edges: [left, top, right, bottom],
    draw(context) {
      context.setTransform(a, b, c, d, e, f);
      context.globalAlpha = alpha;
      context.drawImage(bitmap.image, bitmap.left, bitmap.top);
    },
  };
}

/**
 * Where layers have come, gone, or changed places in the order.
 * @param {Placed[]} before
 * @param {Placed[]} now
 * @returns {Edges[]}
 */
function differing(before, now) {
  const indices = new Map(before.map(({ name }, index) => [name, index]));
  const gone = new Set(before);
  let last = -1;
  const come = now.filter(({ name }) => {
    const index = indices.get(name) ?? -1;
    if (index <= last) return true;
    last = index;
    gone.delete(before[index]);
    return false;
  });
  return [...gone, ...come].map((it) => it.edges);
}
