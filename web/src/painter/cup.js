// The cup in a hand: it rattles under a finger or in a shaken device, and its dice are felt to land.
// However it is handled, Python hears only of a tap, so no gesture can change a throw.

import { followShakes } from "./shaking.js";
import { rattleOnce } from "./sound.js";

/** @import { TableFrame, Target, XY } from "./frame.js" */
/** @import { Surface } from "./surface.js" */

/** How far the cup follows a finger, in the scene's units. */
const REACH = 34;
const LEAN_DEGREES = 20;
/** The dice knock each time that the finger has gone so far. */
const KNOCK_EVERY = 26;
const BUZZ_MS = { rattle: 6, landing: 14 };

/** @param {number | number[]} pattern */
function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

export class Cup {
  /** Whether knocks are heard and felt. */
  audible = false;
  /** @type {XY} */
  #knockedAt = [0, 0];
  #rattled = false;
  /** Whether the next frame shows a throw that was made here. */
  #thrown = false;
  #stopListening = () => {};

  /** @param {Surface} surface */
  constructor(surface) {
    this.surface = surface;
  }

  /**
   * @param {TableFrame} frame
   * @param {Target} target
   * @param {XY} pulled how far the finger is from where it came down
   */
  rattle(frame, target, pulled) {
    const sprite = frame.sprites.find((it) => it.id === target.shakes);
    if (!sprite) return;
    const [x, y] = pulled.map((it) => Math.tanh(it / (2 * REACH)));
    /** @type {XY} */
    const at = [sprite.at[0] + x * REACH, sprite.at[1] + y * REACH];
    this.surface.hold({ dragged: { id: sprite.id, at, lean: x * LEAN_DEGREES } });
    if (Math.hypot(...pulled.map((it, axis) => it - this.#knockedAt[axis])) < KNOCK_EVERY) return;
    [this.#knockedAt, this.#rattled] = [pulled, true];
    if (!this.audible) return;
    rattleOnce();
    buzz(BUZZ_MS.rattle);
  }

  /** Hears that its target has been tapped, or let go. */
  throws() {
    this.#thrown = true;
  }

  /**
   * Throws when the device has been shaken and is still again. Only a shake that begins now counts,
   * so one person's does not throw for the next.
   * @param {TableFrame} frame
   * @param {(target: Target) => void} fire
   */
  awaitShake(frame, fire) {
    const target = frame.targets.find((it) => it.shakes);
    if (!target) return;
    const inReach = () => !document.querySelector("dialog[open], [data-testid=cover]");
    this.#stopListening = followShakes(
      ([x, y]) => inReach() && this.rattle(frame, target, [x * 5, -y * 5]),
      () => (inReach() ? fire(target) : this.surface.hold({ dragged: null })),
    );
  }

  /**
   * The next frame as it is to be shown: a cup that a hand has rattled is tipped at once.
   * @param {TableFrame} frame
   * @param {number} pace Infinity where nothing moves
   */
  next(frame, pace) {
    const shown = this.#thrown && this.#rattled ? withoutRattle(frame) : frame;
    if (this.#thrown && this.audible) feel(shown.sounds, pace);
    this.close();
    return shown;
  }

  close() {
    this.#stopListening();
    [this.#knockedAt, this.#rattled, this.#thrown] = [[0, 0], false, false];
  }
}

/**
 * @param {TableFrame["sounds"]} sounds
 * @param {number} pace
 */
function feel(sounds, pace) {
  const times = sounds.filter(([, name]) => name === "die").map(([time]) => time / pace);
  let until = 0;
  const pattern = [...new Set(times)].flatMap((time) => {
    const wait = Math.max(0, time - until);
    until += wait + BUZZ_MS.landing;
    return [Math.round(wait), BUZZ_MS.landing];
  });
  if (pattern.length) buzz([0, ...pattern]);
}

/**
 * @param {TableFrame} frame
 * @returns {TableFrame}
 */
function withoutRattle(frame) {
  const keys = frame.sprites.find((it) => it.keys?.some((key) => key.rattles))?.keys;
  if (!keys) return frame;
  const from = keys[keys.findIndex((it) => it.rattles) - 1].t;
  const to = keys[keys.findLastIndex((it) => it.rattles)].t;
  /** @param {number} time */
  const sooner = (time) => Math.min(time, Math.max(from, time - (to - from)));
  return {
    ...frame,
    clock: sooner(frame.clock),
    sounds: frame.sounds.flatMap(([time, name]) =>
      name === "rattle" ? [] : [[sooner(time), name]],
    ),
    sprites: frame.sprites.map((sprite) => ({
      ...sprite,
      keys: sprite.keys?.filter((it) => !it.rattles).map((it) => ({ ...it, t: sooner(it.t) })),
    })),
  };
}
