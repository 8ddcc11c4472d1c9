// The worker's side of src/painter/studio.js.

import { blank, draw } from "./src/painter/drawing.js";
import { sampleWidths } from "./src/painter/text.js";

/** @import { Wish } from "./src/painter/drawing.js" */
/** @import { Face } from "./src/painter/studio.js" */

/** @param {Face[]} faces */
async function open(faces) {
  const { fonts } = /** @type {WorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const loading = faces.map(async ({ family, url, ...descriptors }) => {
    // Given the address, Firefox would not look in the offline copy.
    const bytes = await (await fetch(url)).arrayBuffer();
    fonts.add(await new FontFace(family, bytes, descriptors).load());
  });
  await Promise.allSettled(loading); // If one is missing, the widths tell.
  postMessage({ widths: sampleWidths(blank(1, 1)) });
}

/** @param {Wish[]} wishes */
function deliver(wishes) {
  const drawings = wishes.map(draw).map((it) => ({
    ...it,
    image: /** @type {OffscreenCanvas} */ (it.image).transferToImageBitmap(),
  }));
  postMessage({ drawings }, { transfer: drawings.map((it) => it.image) });
}

self.onmessage = ({ data }) => (data.faces ? open(data.faces) : deliver(data.wishes));
