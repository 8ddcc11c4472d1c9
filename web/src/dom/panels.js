// Elements whose behaviour is the browser's business: dialogs, and buttons that ignore a leftover tap.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GUARD_MS } from "../painter/board.js";
import { showPressed } from "../painter/targets.js";
import { idle, refocus } from "./focus.js";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * Escape, or a tap beside it, follows its closing link.
 * @param {{ children?: Children }} props
 */
export function Modal({ children, ...attributes }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close(); // which gives the focus back to what opened it
  }, []);
  /** @param {Event} event */
  const close = (event) => {
    if (event.target !== ref.current) return;
    event.preventDefault();
    /** @type {HTMLElement | null | undefined} */ (
      ref.current?.querySelector("[data-back]")
    )?.click();
  };
  return h("dialog", { ...attributes, ref, onCancel: close, onClick: close }, children);
}

/**
 * For a button that comes up where a finger may still be tapping.
 * @param {{ children?: Children, instant: boolean, onClick?: (event: Event) => void }} props
 */
export function Guarded({ children, instant, onClick, ...attributes }) {
  const ref = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => {
    const button = /** @type {HTMLButtonElement} */ (ref.current);
    const arm = () => {
      button.disabled = false;
      refocus(() => idle() && button.focus({ preventScroll: true }));
    };
    if (instant) return arm();
    button.disabled = true;
    const timer = setTimeout(arm, GUARD_MS);
    return () => clearTimeout(timer);
  }, []);
  // A touch screen may put `:active` off until it knows that the finger is not scrolling.
  const onPointerDown = () => ref.current?.disabled === false && showPressed(ref.current);
  return h("button", { ...attributes, ref, onClick, onPointerDown }, children);
}
