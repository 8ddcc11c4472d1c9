// Dialogs, and a panel's main button. The page handles their focus and keys without Python.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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
 * The button that a panel is there for. It takes the keyboard's focus as it comes up.
 * @param {{ children?: Children }} props
 */
export function MainButton({ children, ...attributes }) {
  const ref = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => refocus(() => idle() && ref.current?.focus({ preventScroll: true })), []);
  // A touch screen may put `:active` off until it knows that the finger is not scrolling.
  const onPointerDown = () => ref.current && showPressed(ref.current);
  return h("button", { ...attributes, ref, onPointerDown }, children);
}
