// Handing the user a file, and taking one.

/** @param {{ name: string, text: string }} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The chosen file's bytes in base64, so that Python can tell its encoding.
 * @param {HTMLInputElement} input
 * @returns {Promise<string>}
 */
export function readChosen(input) {
  const reader = new FileReader();
  return new Promise((resolve) => {
    reader.onloadend = () => {
      input.value = ""; // Or choosing the same file again would not be a change.
      resolve(String(reader.result ?? "").split(",")[1] ?? "");
    };
    reader.readAsDataURL(input.files?.[0] ?? new Blob());
  });
}
