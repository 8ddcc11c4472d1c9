// A worker that paints the table and the pictures. src/painter/paint-client.js sends it the jobs.

import { blank, release } from "./src/painter/drawing.js";
import { Painter, paintPicture } from "./src/painter/painter.js";
import { sampleWidths } from "./src/painter/text.js";

/** @import { Face, Job } from "./src/painter/paint-client.js" */

/** @type {Painter | undefined} */
let painter;

/** @param {Face[]} faces */
async function open(faces) {
  if (!self.requestAnimationFrame) return postMessage({ widths: [] });
  const { fonts } = /** @type {WorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const loading = faces.map(async ({ family, url, ...descriptors }) => {
    // Given the address, Firefox would not look in the offline copy.
    const bytes = await (await fetch(url)).arrayBuffer();
    fonts.add(await new FontFace(family, bytes, descriptors).load());
  });
  await Promise.allSettled(loading); // If one is missing, the widths tell.
  postMessage({ widths: sampleWidths(blank(1, 1)) });
}

/**
 * A picture leaves for the screen when the task that painted it ends.
 * @param {number} painted
 * @param {boolean} settled
 */
const report = (painted, settled) => setTimeout(() => postMessage({ painted, settled }));

/** @param {Job} job */
function apply({ order, canvas }) {
  if (painter && (canvas || !order)) {
    painter.close();
    release(painter.canvas);
    painter = undefined;
  }
  if (canvas) painter = new Painter(canvas, report);
  if (order) painter?.apply(order);
  postMessage({});
}

/** @param {Required<Pick<Job, "picture" | "pixels">>} job */
function sendPicture({ picture, pixels }) {
  const canvas = new OffscreenCanvas(1, 1);
  try {
    const frame = typeof picture === "string" ? JSON.parse(picture) : picture;
    paintPicture(canvas, frame, pixels).close();
    const image = canvas.transferToImageBitmap();
    postMessage({ image }, { transfer: [image] });
  } catch {
    postMessage({ image: null }); // A damaged picture is no reason to give the table up.
  }
  release(canvas);
}

self.onmessage = ({ data }) => {
  if (data.faces) open(data.faces);
  else if (data.pixels) sendPicture(data);
  else apply(data);
};
