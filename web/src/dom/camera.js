// A camera's picture. While it is on show, Python hears of each QR code in it.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { stayAwake } from "../awake.js";

/** @param {{ facing: string, send: (message: object) => void }} props */
export function Camera({ facing, send, ...attributes }) {
  const ref = useRef(/** @type {HTMLVideoElement | null} */ (null));
  useLayoutEffect(() => {
    const video = /** @type {HTMLVideoElement} */ (ref.current);
    const [over, sleep] = [new AbortController(), stayAwake()];
    /** @type {(what: string, value: string) => void} */
    const tell = (what, value) => send({ type: "do", command: [what], value });
    import("../phones/scanner.js").then(
      ({ scan }) => (over.signal.aborted ? undefined : scan(video, facing, tell, over.signal)),
      () => tell("camera", "absent"),
    );
    return () => {
      over.abort();
      sleep();
    };
  }, [facing]);
  const silent = { muted: true, playsInline: true };
  return h(
    "div",
    { ...attributes, class: `camera ${facing}`, role: "img" },
    h("video", { ...silent, ref }),
  );
}
