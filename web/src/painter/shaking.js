// The device's own motion: asking to be told of it, and noticing a shake.

/** In m/s². Carrying a tablet or putting it down stays under this, or does not swing back. */
const JOLT = 9;
/** So many jolts, each against the last, are a shake. */
const SWINGS = 4;
/** A shake is over after so long without a jolt. */
const STILL_MS = 280;
/** A device that has a sensor reports within this time. */
const SENSOR_MS = 1500;

/**
 * It must be called within a tap, as only then does iOS ask its question.
 * @returns {Promise<"on" | "refused" | "absent">}
 */
export async function askForMotion() {
  /** @type {{ requestPermission?: () => Promise<string> } | undefined} */
  const motion = /** @type {any} */ (globalThis).DeviceMotionEvent;
  if (!motion) return "absent";
  const answer = await motion.requestPermission?.().catch(() => "denied");
  if (answer && answer !== "granted") return "refused";
  const heard = new AbortController();
  return new Promise((resolve) => {
    /** @param {DeviceMotionEvent} event */
    const hear = (event) => force(event) && resolve("on");
    addEventListener("devicemotion", hear, heard);
    setTimeout(resolve, SENSOR_MS, "absent");
  }).finally(() => heard.abort());
}

/**
 * @param {DeviceMotionEvent} event
 * @returns {number[] | null}
 */
function force({ accelerationIncludingGravity: it }) {
  return typeof it?.x === "number" ? [it.x, it.y ?? 0, it.z ?? 0] : null;
}

/**
 * @param {(way: number[]) => void} swung hears of each swing of a shake
 * @param {() => void} stopped
 * @returns {() => void} stops listening
 */
export function followShakes(swung, stopped) {
  /** @type {number[] | undefined} a slow average, which is gravity */
  let steady;
  let [last, swings, timer] = [[0, 0, 0], 0, 0];
  const still = () => {
    if (swings >= SWINGS) stopped();
    swings = 0;
  };
  /** @param {DeviceMotionEvent} event */
  const hear = (event) => {
    const now = force(event);
    if (!now) return;
    const before = steady ?? now;
    const jolt = now.map((it, axis) => it - before[axis]);
    steady = before.map((it, axis) => it + jolt[axis] / 10);
    if (Math.hypot(...jolt) < JOLT) return;
    clearTimeout(timer);
    timer = setTimeout(still, STILL_MS);
    if (swings && jolt.reduce((sum, it, axis) => sum + it * last[axis], 0) >= 0) return;
    last = jolt;
    if (++swings >= SWINGS) swung(jolt);
  };
  addEventListener("devicemotion", hear);
  return () => {
    removeEventListener("devicemotion", hear);
    clearTimeout(timer);
  };
}
