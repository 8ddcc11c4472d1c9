// Paints frames on a canvas and moves between them, in the page or in a worker. It knows no game.

import { Bitmaps } from "./bitmaps.js";
import { Compositor } from "./compositor.js";
import { movingDice } from "./die.js";
import { end, fadeOut, named, plan, poseAt, restingPose } from "./tracks.js";
import { planTumbles } from "./tumble.js";

/** @import { Bitmap } from "./bitmaps.js" */
/** @import { BitmapSpec } from "./drawing.js" */
/** @import { Frame, Pen, XY } from "./frame.js" */
/** @import { NamedArt, Pose, Step } from "./tracks.js" */
/**
 * @typedef {{ id: string, steps: Step[], glow?: boolean, when?: string, unless?: string,
 *   gone?: boolean }} Actor
 */
/**
 * @typedef {object} Grip
 * @property {string | null} picked the target that is picked up
 * @property {string | null} lifted the sprite that is raised with it
 * @property {{ id: string, at: XY, lean?: number } | null} dragged the sprite under the finger; one
 *   that leans is being rattled
 */
/**
 * @typedef {object} Order
 * @property {number} nth
 * @property {XY} pixels the canvas's size
 * @property {Grip} [grip]
 * @property {Frame} [frame]
 * @property {number} [pace] 0 shows the end of the motion at once
 */

const GLOW_REACH = 9;
const LIFT = { scale: 1.12, rise: 3 };
const DENSITY_STEP = 1.3;
/** Rotated art over this share of the table is cached rotated, as an upright copy is faster. */
const LARGE = 0.06;
/** A die that turns as it slides borrows from pictures so many degrees apart. */
const DIE_TURN_STEP = 10;
/** Art is drawn ahead of its use for so long at a time, between the frames. */
const AHEAD_MS = 4;

export class Painter {
  /** @type {Map<string, NamedArt>} */
  #arts = new Map();
  #bitmaps = new Bitmaps();
  #compositor = new Compositor();
  /** @type {Actor[]} */
  #actors = [];
  /** @type {XY} */
  #size = [1, 1];
  #clock = 0;
  #length = 0;
  #began = 0;
  #pace = 0;
  #request = 0;
  /** @type {Grip} */
  #grip = { picked: null, lifted: null, dragged: null };
  /** @type {XY} */
  #pixels = [0, 0];
  #nth = 0;
  /** Whether there has been no picture since the last order. */
  #owes = false;
  /** @type {BitmapSpec[]} what the motion or a finger will need, the soonest last */
  #ahead = [];
  #timer = 0;

  /**
   * @param {HTMLCanvasElement | OffscreenCanvas} canvas
   * @param {(nth: number, settled: boolean) => void} [report] hears of an order's first picture
   *   and of its last
   */
  constructor(canvas, report) {
    this.canvas = canvas;
    // Asked a second time in a worker, Firefox throws.
    this.pen = /** @type {Pen} */ (canvas.getContext("2d"));
    this.report = report;
    // A browser that is short of memory may wipe a canvas, and the bitmaps with it.
    canvas.oncontextrestored = () => {
      this.#bitmaps.clear();
      this.#compositor = new Compositor();
      this.#repaint();
    };
  }

  /** The scene's time, which runs faster or slower with the pace. */
  get time() {
    return this.#pace ? (performance.now() - this.#began) * this.#pace : Infinity;
  }

  /** @param {Order} order */
  apply({ nth, pixels, grip = this.#grip, frame, pace = this.#pace }) {
    [this.#nth, this.#pixels, this.#grip, this.#owes] = [nth, pixels, grip, true];
    if (frame) this.#setSprites(frame, pace);
    this.#pace = pace;
    if (frame) this.#planBitmaps();
    this.#repaint();
  }

  /**
   * @param {Frame} frame
   * @param {number} pace
   */
  #setSprites(frame, pace) {
    if (frame.fresh) this.#arts.clear();
    for (const [key, art] of Object.entries(frame.arts)) this.#arts.set(key, named(key, art));
    /** @param {string} key */
    const findArt = (key) => /** @type {NamedArt} */ (this.#arts.get(key));
    const standing = this.#actors.filter((actor) => !actor.gone && this.#shows(actor));
    const before = new Map(standing.map((actor) => [actor.id, this.#pose(actor, this.time).pose]));
    /** @type {Actor[]} */
    const actors = frame.sprites.map((sprite) => {
      // A piece that was dragged moves on from where it was dropped.
      const { dragged } = this.#grip;
      const dropped = sprite.id === dragged?.id && dragged.lean === undefined;
      const own = dropped ? { ...sprite, keys: undefined } : sprite;
      const steps = pace
        ? plan(own, before.get(sprite.id), frame.clock, findArt)
        : [{ t: 0, pose: restingPose(sprite, findArt) }];
      return { id: sprite.id, steps, glow: sprite.glow, when: sprite.when, unless: sprite.unless };
    });
    const inSight = actors.filter((it) => this.#shows(it)).map((it) => it.steps);
    planTumbles(inSight, frame.size);
    let place = 0;
    for (const [id, pose] of pace ? before : []) {
      const index = actors.findIndex((actor) => actor.id === id);
      if (index < 0) actors.splice(place, 0, { id, steps: fadeOut(pose), gone: true });
      place = index < 0 ? place + 1 : index + 1;
    }
    this.#actors = actors;
    this.#size = frame.size;
    this.#clock = frame.clock;
    this.#length = Math.max(frame.clock, ...actors.map((actor) => end(actor.steps)));
    this.#began = performance.now();
    this.#grip = { ...this.#grip, dragged: null };
  }

  /**
   * Takes over another painter's picture, and the bitmaps that it is made of.
   * @param {Painter} other
   */
  takeOver(other) {
    const { width, height } = other.canvas;
    Object.assign(this.canvas, { width, height });
    this.pen.drawImage(other.canvas, 0, 0);
    [this.#bitmaps, other.#bitmaps] = [other.#bitmaps, this.#bitmaps];
  }

  #repaint() {
    this.#request ||= requestAnimationFrame(() => this.paint());
  }

  close() {
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#timer);
    this.canvas.oncontextrestored = null;
    this.#bitmaps.clear();
  }

  /** Draws now, and asks for another frame only while something moves. */
  paint() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const { canvas, time } = this;
    const [width, height] = this.#pixels;
    if (!width || !height) return;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#compositor = new Compositor();
    }
    const { flat, cubes } = this.#poses(time);
    const layers = flat.map((it) => this.#layer(it.pose, this.#bitmaps.get(it.spec)));
    this.#compositor.draw(this.pen, [...layers, ...movingDice(cubes, this.#unit)]);
    this.#bitmaps.trim(layers.map((it) => it.bitmap));
    const [owed, settled] = [this.#owes, time >= this.#length];
    this.#owes = false;
    if (!settled) this.#repaint();
    if (owed || settled) this.report?.(this.#nth, settled);
  }

  /** Pixels to one of the scene's units. */
  get #unit() {
    return Math.min(this.#pixels[0] / this.#size[0], this.#pixels[1] / this.#size[1]);
  }

  /**
   * What is in sight: the bitmaps from the bottom up, and the dice that tumble over them.
   * @param {number} time
   */
  #poses(time) {
    const shown = this.#actors
      .filter((actor) => this.#shows(actor))
      .map((actor) => ({ actor, ...this.#pose(actor, time) }))
      .filter(({ pose }) => pose.alpha > 0 && pose.scale > 0);
    const flat = shown
      .filter(({ cube }) => !cube)
      .sort((a, b) => Number(a.flies) - Number(b.flies))
      .map(({ actor, pose }) => ({ pose, spec: this.#bitmapSpec(actor, pose, time) }));
    return { flat, cubes: shown.flatMap(({ cube }) => (cube ? [cube] : [])) };
  }

  /** Lists what is needed now, and then what the motion or a finger will need. */
  #planBitmaps() {
    const later = this.#actors.flatMap((actor) => {
      const steps = actor.steps.filter(({ pose }) => pose.scale > 0);
      const last = steps.slice(-1).map(({ pose }) => ({ pose, t: Infinity }));
      const moments = this.#pace ? [...steps, ...last] : last;
      return moments.map(({ pose, t }) => ({ t, spec: this.#bitmapSpec(actor, pose, t) }));
    });
    later.sort((a, b) => a.t - b.t || 0);
    this.#ahead = [...this.#poses(this.time).flat, ...later].map((it) => it.spec).reverse();
    this.#timer ||= setTimeout(this.#drawAhead);
  }

  #drawAhead = () => {
    const pause = performance.now() + AHEAD_MS;
    while (this.#ahead.length && performance.now() < pause) {
      this.#bitmaps.get(/** @type {BitmapSpec} */ (this.#ahead.pop()));
    }
    this.#timer = this.#ahead.length && setTimeout(this.#drawAhead);
  };

  /** @param {Actor} actor */
  #shows(actor) {
    return actor.when ? actor.when === this.#grip.picked : actor.unless !== this.#grip.picked;
  }

  /**
   * @param {Actor} actor
   * @param {number} time
   * @returns {ReturnType<typeof poseAt>}
   */
  #pose(actor, time) {
    const now = poseAt(actor.steps, time);
    const held = actor.id === this.#grip.dragged?.id ? this.#grip.dragged : null;
    if (!held && actor.id !== this.#grip.lifted) return now;
    const { pose } = now;
    const [x, y] = held?.at ?? [pose.x, pose.y - LIFT.rise];
    const [scale, turn] = [pose.scale * LIFT.scale, pose.turn + (held?.lean ?? 0)];
    return { pose: { ...pose, x, y, scale, turn }, flies: true };
  }

  /**
   * @param {Actor} actor
   * @param {Pose} pose
   * @param {number} time
   * @returns {BitmapSpec}
   */
  #bitmapSpec(actor, { art, scale, turn }, time) {
    const unit = this.#unit;
    const resting = scale === actor.steps[actor.steps.length - 1].pose.scale;
    const large = art.box[2] * art.box[3] * scale ** 2 > LARGE * this.#size[0] * this.#size[1];
    const askew = large && actor.steps.every(({ pose }) => pose.turn === turn && pose.squash === 1);
    // A sprite that grows or shrinks borrows from a few sizes, not one for each frame.
    const step = Math.ceil(Math.log(scale * unit) / Math.log(DENSITY_STEP));
    const glow = actor.glow && time >= this.#clock ? Math.ceil(GLOW_REACH * unit) : 0;
    const density = resting ? scale * unit : DENSITY_STEP ** step;
    if (art.face) {
      // Its side and its shadow stay below it, so each turn is a picture of its own.
      const lies = actor.steps.some(({ pose }) => pose.turn === turn);
      const near = Math.round(turn / DIE_TURN_STEP) * DIE_TURN_STEP;
      return { art, density, turn: lies ? turn : near, glow };
    }
    return { art, density, turn: askew ? turn : 0, glow };
  }

  /**
   * @param {Pose} pose
   * @param {Bitmap} bitmap
   * @returns {import("./compositor.js").Layer}
   */
  #layer(pose, bitmap) {
    const unit = this.#unit;
    const [x, y] = [pose.x * unit, pose.y * unit];
    const [angle, scale] = [
      ((pose.turn - bitmap.turn) * Math.PI) / 180,
      (pose.scale * unit) / bitmap.density,
    ];
    const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
    // On whole pixels an upright bitmap stays sharp, and is copied several times as fast.
    const [left, top] = angle ? [x, y] : [Math.round(x), Math.round(y)];
    const place = [cos * pose.squash, sin * pose.squash, -sin, cos, left, top];
    return { bitmap, place, alpha: pose.alpha };
  }
}

/**
 * Paints a frame at rest, here and now. Closing the painter frees its bitmaps.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {Frame} frame
 * @param {XY} pixels
 */
export function paintPicture(canvas, frame, pixels) {
  const painter = new Painter(canvas);
  painter.apply({ nth: 0, pixels, frame, pace: 0 });
  painter.paint();
  return painter;
}
