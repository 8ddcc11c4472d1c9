/** Keeps the screen on, where the browser allows it, until the returned function is called. */
export function stayAwake() {
  const over = new AbortController();
  const request = async () => {
    if (document.hidden) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => {});
    if (over.signal.aborted) lock?.release();
    else over.signal.addEventListener("abort", () => lock?.release());
  };
  // The browser takes the lock back whenever the page is hidden.
  document.addEventListener("visibilitychange", request, { signal: over.signal });
  request();
  return () => over.abort();
}
