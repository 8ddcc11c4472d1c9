// A picture that does not move: a tile's, a diagram, or a game's last position.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fetchJson } from "../pages.js";
import { release } from "../painter/drawing.js";
import { requestPicture } from "../painter/paint-client.js";
import { paintPicture } from "../painter/painter.js";
import { inPixels } from "../painter/surface.js";
import { fontsLoaded } from "../painter/text.js";

/** @import { Frame } from "../painter/frame.js" */
/** @import { Painter } from "../painter/painter.js" */
/**
 * @typedef {object} Props
 * @property {string} [src] where to fetch the frame
 * @property {Frame} [frame]
 * @property {string} [class]
 * @property {(painter: Painter) => void} [keep] takes the painter over, so the page does the work
 */

const PRINTED_PIXELS = 640;
/** How far outside the window a picture is painted, and how far it must go to be released. */
const [NEAR, FAR] = ["300px", "200%"];

/** One at a time, so that a table never waits for the pictures of a screen that has been left. */
let queue = Promise.resolve();

/**
 * Fetched and painted only once it is nearly in sight, or about to be printed. Far out of sight it
 * is released, since iOS ends a page whose canvases take too much memory.
 * @param {Props} props
 */
export function Picture({ src, frame, class: kind = "", keep }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (ref.current);
    let wanted = false;
    const pixels = () => inPixels([canvas.clientWidth, canvas.clientHeight]);
    /** @param {Frame} drawing */
    const paintHere = (drawing) => {
      const painter = paintPicture(canvas, drawing, pixels());
      if (keep) keep(painter);
      else painter.close();
      canvas.dataset.painted = "";
    };
    /** @param {Frame | string} drawing */
    const paint = async (drawing) => {
      const image = wanted && (await requestPicture(drawing, pixels()));
      if (wanted && image) copy(image, canvas);
      else if (wanted) paintHere(frame ?? (await fetchJson(String(src))));
      if (image) release(image);
    };
    const enqueue = async () => {
      const [drawing] = await Promise.all([frame ?? fetchJson(String(src), String), fontsLoaded()]);
      if (!keep) queue = queue.then(() => paint(drawing)).catch(() => {});
      else if (wanted) paintHere(drawing);
    };
    const onPaper = () => {
      if (!frame) return;
      far.disconnect();
      canvas.style.width = `${PRINTED_PIXELS / devicePixelRatio}px`;
      paintHere(frame);
      canvas.style.width = "";
    };
    const watch = () => keep || far.observe(canvas);
    addEventListener("beforeprint", onPaper);
    addEventListener("afterprint", watch);
    // A picture that cannot be fetched leaves a plain tile, which still works.
    const sized = new ResizeObserver(() => enqueue().catch(() => {}));
    const near = whenCrossing(NEAR, (isWithin) => {
      if (!isWithin) return;
      wanted = true;
      sized.observe(canvas);
    });
    const far = whenCrossing(FAR, (isWithin) => {
      if (isWithin) return;
      wanted = false;
      sized.disconnect();
      if (!canvas.hasAttribute("data-painted")) return;
      canvas.removeAttribute("data-painted");
      release(canvas);
    });
    near.observe(canvas);
    watch();
    return () => {
      wanted = false;
      removeEventListener("beforeprint", onPaper);
      removeEventListener("afterprint", watch);
      near.disconnect();
      far.disconnect();
      sized.disconnect();
    };
  }, [src, frame]);
  // Left to the garbage collector, a catalogue's worth would be freed in one go, in mid-play.
  useLayoutEffect(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (ref.current);
    return () => setTimeout(release, 0, canvas); // A table may yet take the picture over.
  }, []);
  return h("canvas", { ref, class: `picture ${kind}`, "aria-hidden": "true" });
}

/**
 * @param {string} rootMargin how far round the window the border runs
 * @param {(isWithin: boolean) => void} onCrossing
 */
const whenCrossing = (rootMargin, onCrossing) =>
  new IntersectionObserver((entries) => onCrossing(entries[entries.length - 1].isIntersecting), {
    rootMargin,
    scrollMargin: `0px ${rootMargin}`, // So that a strip has its next pictures ready.
  });

/**
 * @param {ImageBitmap} image
 * @param {HTMLCanvasElement} canvas
 */
function copy(image, canvas) {
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  canvas.dataset.painted = "";
}
