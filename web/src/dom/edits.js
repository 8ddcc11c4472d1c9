// Keeps a control's new value from being overwritten by screens made before Python heard of it.

/** @type {Set<{ control: HTMLInputElement }>} one for each change that Python has not heard of */
const unheard = new Set();

/**
 * @param {HTMLInputElement} control
 * @returns {() => void} gives the control back to Python
 */
export function holdEdit(control) {
  const edit = { control };
  unheard.add(edit);
  return () => unheard.delete(edit);
}

/** @param {() => void} draw */
export function keepingEdits(draw) {
  const edits = [...unheard].map(({ control }) => {
    const { checked, value } = control;
    return { control, checked, value };
  });
  draw();
  for (const { control, checked, value } of edits) {
    if (control.type === "checkbox") control.checked = checked;
    else if (control.value !== value) control.value = value;
  }
}
