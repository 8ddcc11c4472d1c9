// The address bar and the history, so that Back does what it does everywhere else.

/** @param {() => void} onChange */
export function followAddress(onChange) {
  window.addEventListener("hashchange", ({ oldURL }) => {
    // A new entry remembers the one before it.
    if (!history.state) history.replaceState({ before: new URL(oldURL).hash || "#/" }, "");
    onChange();
  });
  if (!history.state) history.replaceState({ before: null }, "");
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[data-back]");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(String(link.getAttribute("href")), true);
  });
}

/**
 * @param {string} address
 * @param {boolean} replace whether to leave no trace of the present one
 */
export function go(address, replace) {
  if (!replace) {
    location.hash = address;
  } else if (history.state?.before === address) {
    history.back();
  } else {
    const oldURL = location.href;
    history.replaceState(history.state, "", address);
    dispatchEvent(new HashChangeEvent("hashchange", { oldURL }));
  }
}

/** @param {string} name */
export function forgetParameter(name) {
  const address = new URL(location.href);
  address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}
