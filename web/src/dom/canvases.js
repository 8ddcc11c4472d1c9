// The two elements that the painter fills: the table, and a still picture.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { stayAwake } from "../awake.js";
import { fetchJson } from "../pages.js";
import { Board } from "../painter/board.js";
import { release } from "../painter/drawing.js";
import { inPixels } from "../painter/easel.js";
import { Painter } from "../painter/painter.js";
import { fontsLoaded } from "../painter/text.js";

/** @import { Frame } from "../painter/frame.js" */

const PRINTED_PIXELS = 640;

/** @type {{ board: Board | null }} */
export const table = { board: null };

/** @param {{ send: (message: object) => void, "aria-label"?: string }} props */
export function BoardElement({ send, "aria-label": label }) {
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const board = new Board(/** @type {HTMLElement} */ (root.current), send);
    const sleep = stayAwake();
    table.board = board;
    return () => {
      if (table.board === board) table.board = null;
      board.close();
      sleep();
    };
  }, []);
  return h("div", {
    ref: root,
    class: "board",
    role: "group",
    "aria-label": label,
    "data-testid": "board",
  });
}

/**
 * Fetched and painted only once it is nearly in sight, or about to be printed.
 * @param {{ src?: string, frame?: Frame, class?: string, keep?: (painter: Painter) => void }} props
 */
export function Picture({ src, frame, class: kind = "", keep = (it) => it.close() }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (ref.current);
    /** @param {Frame} drawing */
    const draw = (drawing) => {
      const painter = new Painter(canvas);
      const pixels = inPixels([canvas.clientWidth, canvas.clientHeight]);
      painter.obey({ nth: 0, pixels, frame: drawing, pace: 0 });
      painter.paint();
      keep(painter);
      canvas.dataset.painted = "";
    };
    const paint = async () => {
      const [drawing] = await Promise.all([frame ?? fetchJson(String(src)), fontsLoaded()]);
      draw(drawing);
    };
    const onPaper = () => {
      if (!frame) return;
      canvas.style.width = `${PRINTED_PIXELS / devicePixelRatio}px`;
      draw(frame);
      canvas.style.width = "";
    };
    addEventListener("beforeprint", onPaper);
    // A picture that cannot be fetched leaves a plain tile, which still works.
    const sized = new ResizeObserver(() => paint().catch(() => {}));
    const seen = new IntersectionObserver(
      (entries) => entries.some((it) => it.isIntersecting) && sized.observe(canvas),
      { rootMargin: "300px" },
    );
    seen.observe(canvas);
    return () => {
      removeEventListener("beforeprint", onPaper);
      seen.disconnect();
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
