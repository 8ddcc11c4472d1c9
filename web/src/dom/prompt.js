// Words beside the board that keep in step with it.

import { Fragment, h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boardState, followers } from "../painter/board-state.js";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * Draws the component anew whenever the answer changes.
 * @param {() => boolean} ask
 */
function useBoard(ask) {
  const [, redraw] = useState({});
  const answer = ask();
  useLayoutEffect(() => {
    const follow = () => ask() !== answer && redraw({});
    followers.add(follow);
    return () => followers.delete(follow);
  });
  return answer;
}

/**
 * Shows what it showed before, until the motion of the frame with the serial `after` is over.
 * @param {{ children?: Children, after?: number }} props
 */
export function Settled({ children, after }) {
  const waits = useBoard(() => after !== undefined && after !== boardState.settled);
  const shown = useRef(/** @type {Children} */ (null));
  if (!waits) shown.current = children;
  return h("div", { class: "settled", inert: waits }, shown.current);
}

/**
 * Its words are in the page only while the target is held.
 * @param {{ children?: Children, target: string, words: string }} props
 */
export function Peeked({ children, target, words }) {
  return h(Fragment, null, useBoard(() => boardState.peeked === target) ? words : children);
}
