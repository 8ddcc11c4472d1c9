// A button that is typed on: it acts as the finger lands, and has a key on the keyboard too.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { followsPointer } from "../guard.js";
import { PALM_PX } from "../painter/board.js";

/**
 * A browser makes no click of a tap that overlaps another finger's, so clicks would lose some.
 * @param {{ children?: import("preact").ComponentChildren, shortcut: string,
 *   onClick: (event: Event) => void }} props
 */
export function Key({ children, shortcut, onClick, ...attributes }) {
  const ref = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const type = (event) => {
      // By its place too, as a Czech keyboard's top row gives digits only with Shift.
      const meant = event.key === shortcut || event.code === `Digit${shortcut}`;
      const plain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
      if (meant && plain && !document.querySelector("dialog[open]")) ref.current?.click();
    };
    addEventListener("keydown", type);
    return () => removeEventListener("keydown", type);
  }, [shortcut]);
  const listeners = {
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      if (!event.button && Math.max(event.width, event.height) <= PALM_PX) onClick(event);
    },
    /** @param {MouseEvent} event */
    onClick(event) {
      if (!followsPointer(event)) onClick(event);
    },
  };
  return h("button", { ...attributes, ...listeners, ref, "aria-keyshortcuts": shortcut }, children);
}
