// Draws one piece of art at one size, in the page or in a worker alike.

import { drawShapes } from "./shapes.js";

/** @import { Art, Pen } from "./frame.js" */

/**
 * @typedef {object} BitmapSpec
 * @property {import("./tracks.js").NamedArt} art
 * @property {number} density pixels to one of the art's units
 * @property {number} turn in degrees
 * @property {number} glow how far it glows, in pixels
 */

/**
 * `left` and `top` are where the image begins, in pixels from the art's origin.
 * @typedef {{ image: HTMLCanvasElement | ImageBitmap, left: number, top: number }} Drawing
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

/** @type {HTMLCanvasElement[]} used again, as each one thrown away lengthens a garbage collection */
const spare = [];
const MOST_SPARE = 100;

/**
 * @param {Art} art
 * @param {number} density
 * @param {number} turn
 * @returns {Drawing}
 */
export function draw(art, density, turn) {
  const [x, y, width, height] = art.box;
  const spill = Math.min(MOST_SPILL, 4 + Math.max(width, height) / 5);
  const angle = (turn * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle) * density, Math.sin(angle) * density];
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const across = Math.abs(cos) * (width + 2 * spill) + Math.abs(sin) * (height + 2 * spill);
  const down = Math.abs(sin) * (width + 2 * spill) + Math.abs(cos) * (height + 2 * spill);
  const left = Math.floor(cos * middleX - sin * middleY - across / 2);
  const top = Math.floor(sin * middleX + cos * middleY - down / 2);
  const context = blank(across, down);
  context.setTransform(cos, sin, -sin, cos, -left, -top);
  drawShapes(context, art.shapes);
  return { image: finished(context), left, top };
}

/**
 * @param {Drawing} plain
 * @param {number} reach
 * @param {Drawing["image"]} [source] what gives off the glow, if not the whole image
 * @returns {Drawing}
 */
export function glowing({ image, left, top }, reach, source = image) {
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
    glow.drawImage(source, reach, reach);
  }
  context.drawImage(glow.canvas, 0, 0, glow.canvas.width / shrink, glow.canvas.height / shrink);
  context.drawImage(image, reach, reach);
  recycle(glow.canvas);
  return { image: finished(context), left: left - reach, top: top - reach };
}

/**
 * A canvas puts its drawing off until it is first used. A worker can have it done now.
 * @param {Pen} context
 */
const finished = ({ canvas }) =>
  "transferToImageBitmap" in canvas ? canvas.transferToImageBitmap() : canvas;

/**
 * @param {number} width
 * @param {number} height
 */
export function blank(width, height) {
  const canvas =
    spare.pop() ?? globalThis.document?.createElement("canvas") ?? new OffscreenCanvas(1, 1);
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

/** @param {HTMLCanvasElement | OffscreenCanvas | ImageBitmap} image one that was made here */
export function recycle(image) {
  release(image);
  if ("toDataURL" in image && spare.length < MOST_SPARE) spare.push(image);
}
