/** Keeps the screen on, where the browser allows it, until the returned function is called. */
export function stayAwake() {
  const over = new AbortController();
  const { signal } = over;
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const isHeld = () => lock?.released === false;
  const request = async () => {
    if (document.hidden || isHeld()) return;
    const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted || isHeld()) granted?.release();
    else lock = granted;
  };
  // The browser takes the lock back whenever the page is hidden.
  document.addEventListener("visibilitychange", request, { signal });
  // Safari grants the first only within a tap, and a table that was reopened has had none.
  addEventListener("pointerup", request, { signal, capture: true });
  request();
  return () => {
    over.abort();
    lock?.release();
  };
}
