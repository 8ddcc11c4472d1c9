// Lets a file be dropped anywhere on an element, as if it had been chosen in its file input.

/** @param {DragEvent} event */
function hasFiles(event) {
  const carried = Boolean(event.dataTransfer?.types.includes("Files"));
  if (carried) event.preventDefault(); // Or the browser would leave the app for the file.
  return carried;
}

/** @param {DragEvent} event */
const zone = (event) => /** @type {HTMLElement} */ (event.currentTarget);

export const dropping = {
  /** @param {DragEvent} event */
  onDragOver(event) {
    zone(event).toggleAttribute("data-dragged", hasFiles(event));
  },
  /** @param {DragEvent} event */
  onDragLeave(event) {
    zone(event).removeAttribute("data-dragged");
  },
  /** @param {DragEvent} event */
  onDrop(event) {
    zone(event).removeAttribute("data-dragged");
    const input = zone(event).querySelector("input[type=file]");
    if (!hasFiles(event) || !(input instanceof HTMLInputElement)) return;
    input.files = event.dataTransfer?.files ?? null;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  },
};
