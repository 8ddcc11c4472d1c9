// The element that the table is painted in.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { stayAwake } from "../awake.js";
import { Board } from "../painter/board.js";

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
