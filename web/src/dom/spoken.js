// Reads its words aloud whenever they change.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fallSilent, forgetUnsaid, say } from "../speech.js";

/**
 * `nth` changes when the same words are to be said again.
 * @param {{ children?: import("preact").ComponentChildren, lang: string, delay: number,
 *   nth: number }} props
 */
export function Spoken({ children, lang, delay, nth }) {
  const ref = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  const due = useRef({ words: "", nth, timer: 0 });
  useLayoutEffect(() => {
    const words = ref.current?.textContent?.trim() ?? "";
    if (words === due.current.words && nth === due.current.nth) return;
    clearTimeout(due.current.timer);
    forgetUnsaid();
    due.current = { words, nth, timer: words ? setTimeout(say, delay, words, lang) : 0 };
  });
  useLayoutEffect(
    () => () => {
      clearTimeout(due.current.timer);
      fallSilent();
    },
    [],
  );
  return h("p", { ref, lang, hidden: true }, children);
}
