// Ornaments that come a few at a time, since starting all their animations would hold the page up.

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";

const AT_A_TIME = 3;

/** @param {{ items: import("preact").ComponentChild[] }} props */
export function Gradual({ items, ...attributes }) {
  const [shown, show] = useState(0);
  useEffect(() => {
    if (shown < items.length) show(shown + AT_A_TIME);
  }, [shown]);
  return h("div", attributes, ...items.slice(0, shown));
}
