// Draws one piece of art at one size, in the page or in a worker alike.

import { drawShapes } from "./shapes.js";

/** @import { Art, Pen } from "./frame.js" */

/**
 * @typedef {object} Wish
 * @property {Art & { key: string }} art
 * @property {number} density pixels to one of the art's units
 * @property {number} glow how far it glows, in pixels
 */

/**
 * `left` and `top` are where the image begins, in pixels from the art's origin.
 * @template [Image=HTMLCanvasElement | OffscreenCanvas]
 * @typedef {{ image: Image, left: number, top: number }} Drawing
 */

const MOST_SPILL = 20;
const GLOW_PIXELS = 5;
/** From far to near. The amber core is what shows on a pale board. */
const GLOW = [
  { colour: "#ffd45c", blur: 1 },
  { colour: "#ffd45c", blur: 0.65 },
  { colour: "#ffc233", blur: 0.4 },
  { colour: "#ffab0f", blur: 0.22 },
];

/**
 * @param {Wish} wish
 * @returns {Drawing}
 */
export function draw({ art, density, glow }) {
  const [x, y, width, height] = art.box;
  const spill = Math.min(MOST_SPILL, 4 + Math.max(width, height) / 5);
  const left = Math.floor((x - spill) * density);
  const top = Math.floor((y - spill) * density);
  const context = blank((width + 2 * spill) * density, (height + 2 * spill) * density);
  context.setTransform(density, 0, 0, density, -left, -top);
  drawShapes(context, art.shapes);
  const plain = { image: context.canvas, left, top };
  return glow ? glowing(plain, glow) : plain;
}

/**
 * @param {Drawing} plain
 * @param {number} reach
 * @returns {Drawing}
 */
function glowing({ image, left, top }, reach) {
  const context = blank(image.width + 2 * reach, image.height + 2 * reach);
  // Blurring costs by the pixel, and a blur loses nothing by being made small and stretched.
  const shrink = Math.min(1, GLOW_PIXELS / reach);
  const glow = blank(context.canvas.width * shrink, context.canvas.height * shrink);
  // The art itself is drawn off the edge, so that only its glow lands, and its shadow stays single.
  const away = glow.canvas.width;
  glow.setTransform(shrink, 0, 0, shrink, -away, 0);
  glow.shadowOffsetX = away;
  for (const { colour, blur } of GLOW) {
    glow.shadowColor = colour;
    glow.shadowBlur = reach * blur * shrink;
    glow.drawImage(image, reach, reach);
  }
  context.drawImage(glow.canvas, 0, 0, glow.canvas.width / shrink, glow.canvas.height / shrink);
  context.drawImage(image, reach, reach);
  release(glow.canvas);
  release(image);
  return { image: context.canvas, left: left - reach, top: top - reach };
}

/**
 * @param {number} width
 * @param {number} height
 */
export function blank(width, height) {
  const canvas = globalThis.document?.createElement("canvas") ?? new OffscreenCanvas(1, 1);
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

/**
 * Safari frees an image late otherwise, and has little room for them.
 * @param {HTMLCanvasElement | OffscreenCanvas | ImageBitmap} image
 */
export function release(image) {
  if ("close" in image) image.close();
  else image.width = 0;
}
