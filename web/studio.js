// The worker's side of src/painter/studio.js.

import { blank, release } from "./src/painter/drawing.js";
import { Painter } from "./src/painter/painter.js";
import { sampleWidths } from "./src/painter/text.js";

/** @import { Order } from "./src/painter/painter.js" */
/** @import { Face } from "./src/painter/studio.js" */

/** @type {Painter | undefined} */
let painter;

/** @param {Face[]} faces */
async function open(faces) {
  if (!self.requestAnimationFrame) return;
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

/** @param {{ order: Order | null, canvas?: OffscreenCanvas }} message */
function obey({ order, canvas }) {
  if (painter && (canvas || !order)) {
    painter.close();
    release(painter.canvas);
    painter = undefined;
  }
  if (canvas) painter = new Painter(canvas, report);
  if (order) painter?.obey(order);
  postMessage({});
}

self.onmessage = ({ data }) => (data.faces ? open(data.faces) : obey(data));
