// An element whose children come a few to a frame, since all at once they would hold the page up.

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";

const AT_A_TIME = 2;

/**
 * Until it is whole it has `data-partial`, and no test id.
 * @param {{ items: import("preact").ComponentChild[], wait?: number }} props
 *   the first children `wait` so many milliseconds
 */
export function Gradual({ items, wait = 0, ...attributes }) {
  const [shown, show] = useState(0);
  useEffect(() => {
    if (shown === Infinity) return;
    const more = shown + AT_A_TIME;
    const timer = setTimeout(show, shown ? 0 : wait, more < items.length ? more : Infinity);
    return () => clearTimeout(timer);
  }, [shown]);
  const partial = shown < Infinity && { "data-partial": "", "data-testid": undefined };
  return h("div", { ...attributes, ...partial }, ...items.slice(0, shown));
}
