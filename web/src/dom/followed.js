// A list that keeps its current item in sight.

import { h } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * One that scrolls by itself moves nothing round it.
 * @param {{ children?: import("preact").ComponentChildren, at?: number }} props
 *   it looks again whenever `at` changes
 */
export function Followed({ children, at, ...attributes }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    const list = ref.current;
    const current = list?.querySelector("[aria-current]");
    if (!list || !current) return;
    if (getComputedStyle(list).overflowY === "visible") {
      current.scrollIntoView({ block: "center" });
      return;
    }
    const [room, item] = [list.getBoundingClientRect(), current.getBoundingClientRect()];
    list.scrollTop += Math.min(0, item.top - room.top) || Math.max(0, item.bottom - room.bottom);
  }, [at]);
  return h("div", { ...attributes, ref }, children);
}
