// Paints frames on a canvas and moves between them. It knows no game.

import { Bitmaps } from "./bitmaps.js";
import { Stamps } from "./stamps.js";
import { end, fadeOut, plan, poseAt, restingPose } from "./tracks.js";

/** @import { Bitmap } from "./bitmaps.js" */
/** @import { Wish } from "./drawing.js" */
/** @import { Frame, XY } from "./frame.js" */
/** @import { NamedArt, Pose, Step } from "./tracks.js" */
/**
 * @typedef {{ id: string, steps: Step[], glow?: boolean, when?: string, unless?: string,
 *   gone?: boolean }} Actor
 */

const GLOW_REACH = 9;
const LIFT = { scale: 1.12, rise: 3 };
const DENSITY_STEP = 1.3;
/** Art that covers this share of the table is drawn askew, if it rests so, to be copied straight. */
const LARGE = 0.06;

export class Painter {
  /** @type {Map<string, NamedArt>} */
  #arts = new Map();
  #bitmaps = new Bitmaps();
  #stamps = new Stamps();
  /** @type {Actor[]} */
  #actors = [];
  /** @type {XY} */
  #size = [1, 1];
  #clock = 0;
  #length = 0;
  #began = 0;
  #pace = 0;
  #request = 0;
  /** Whether the canvas has nothing on it to show while the studio draws. */
  #blank = true;
  /** Whether the last picture must go, even if the next is not whole yet. */
  #cut = false;
  /** Whether the last picture lacked something that the studio is drawing. */
  #waits = false;
  /** Whether the art for the rest of this frame's motion has been ordered. */
  #foreseen = false;

  /** @type {string | null} the target that is picked up */
  picked = null;
  /** @type {string | null} the sprite that is raised with it */
  lifted = null;
  /** @type {{ id: string, at: XY } | null} the sprite under the finger */
  dragged = null;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    // A browser that is short of memory may wipe a canvas, and the bitmaps with it.
    canvas.oncontextrestored = () => {
      this.#bitmaps.clear();
      this.#wiped();
      this.repaint();
    };
  }

  /** The scene's time, which runs faster or slower with the pace. */
  get time() {
    return this.#pace ? (performance.now() - this.#began) * this.#pace : Infinity;
  }

  /**
   * @param {Frame} frame
   * @param {number} pace 0 shows the end of the motion at once
   * @param {boolean} [cut] whether the last picture may hold a secret
   */
  show(frame, pace, cut = false) {
    if (frame.fresh) this.#arts.clear();
    for (const [key, art] of Object.entries(frame.arts)) this.#arts.set(key, { ...art, key });
    /** @param {string} key */
    const findArt = (key) => /** @type {NamedArt} */ (this.#arts.get(key));
    const standing = this.#actors.filter((actor) => !actor.gone && this.#shows(actor));
    const before = new Map(standing.map((actor) => [actor.id, this.#pose(actor, this.time).pose]));
    /** @type {Actor[]} */
    const actors = frame.sprites.map((sprite) => {
      // What a finger has carried does not go back to make the journey again.
      const own = sprite.id === this.dragged?.id ? { ...sprite, keys: undefined } : sprite;
      const steps = pace
        ? plan(own, before.get(sprite.id), frame.clock, findArt)
        : [{ t: 0, pose: restingPose(sprite, findArt) }];
      return { id: sprite.id, steps, glow: sprite.glow, when: sprite.when, unless: sprite.unless };
    });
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
    this.#pace = pace;
    this.dragged = null;
    this.#cut ||= cut;
    this.#foreseen = false;
    this.#tell(false);
    // The studio can work while the page waits for its frame, unless frames come faster than that.
    if (!this.#request && !this.#blank) this.#order(this.#poses(this.time));
    this.repaint();
  }

  /**
   * Takes over another's picture, and the bitmaps that it is made of.
   * @param {Painter} other
   */
  succeed(other) {
    const { width, height } = other.canvas;
    Object.assign(this.canvas, { width, height }).getContext("2d")?.drawImage(other.canvas, 0, 0);
    [this.#bitmaps, other.#bitmaps] = [other.#bitmaps, this.#bitmaps];
  }

  /** Jumps to the end of the motion. */
  finish() {
    this.#pace = 0;
    this.repaint();
  }

  repaint() {
    this.#request ||= requestAnimationFrame(() => this.paint());
  }

  close() {
    cancelAnimationFrame(this.#request);
    this.canvas.oncontextrestored = null;
    this.#bitmaps.clear();
  }

  /** Draws now, and asks for another frame only while something moves. */
  paint() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const { canvas, time } = this;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (!width || !height) return;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#wiped();
    }
    const poses = this.#poses(time);
    if (!this.#blank) this.#order(poses);
    this.#waits = false;
    const stamps = poses.flatMap(({ pose, wish }) => {
      const coming = !this.#blank && this.#bitmaps.isComing(wish);
      const bitmap = coming ? this.#bitmaps.likeness(wish) : this.#bitmaps.get(wish);
      this.#waits ||= coming;
      return bitmap ? this.#stamp(pose, bitmap) : [];
    });
    // The last picture stays until the new one is whole.
    if (stamps.length < poses.length && !this.#cut) return;
    this.#blank = this.#cut = false;
    this.#stamps.draw(canvas, stamps);
    this.#bitmaps.trim(stamps.map((it) => it.bitmap));
    this.#tell(!this.#waits && time >= this.#length);
    if (time < this.#length) this.repaint();
  }

  /** @param {boolean} settled whether the canvas has the frame's last picture, for screenshots */
  #tell(settled) {
    Object.assign(this.canvas, { settled });
  }

  #wiped() {
    this.#stamps = new Stamps();
    this.#blank = true;
  }

  /** Pixels to one of the scene's units. */
  get #unit() {
    return Math.min(this.canvas.width / this.#size[0], this.canvas.height / this.#size[1]);
  }

  /**
   * What is in sight, from the bottom up.
   * @param {number} time
   */
  #poses(time) {
    return this.#actors
      .filter((actor) => this.#shows(actor))
      .map((actor) => ({ actor, ...this.#pose(actor, time) }))
      .filter(({ pose }) => pose.alpha > 0 && pose.scale > 0)
      .sort((a, b) => Number(a.flies) - Number(b.flies))
      .map(({ actor, pose }) => ({ pose, wish: this.#wish(actor, pose, time) }));
  }

  /**
   * First what is needed now, and then what the motion or a finger will need.
   * @param {{ wish: Wish }[]} poses
   */
  #order(poses) {
    const arrived = () => this.#waits && this.repaint();
    this.#bitmaps.order(
      poses.map((it) => it.wish),
      arrived,
    );
    if (this.#foreseen) return;
    this.#foreseen = true;
    const later = this.#actors.flatMap((actor) => {
      const steps = actor.steps.filter(({ pose }) => pose.scale > 0);
      const wishes = steps.map(({ pose, t }) => this.#wish(actor, pose, this.#pace ? t : Infinity));
      return [...wishes, ...steps.slice(-1).map(({ pose }) => this.#wish(actor, pose, Infinity))];
    });
    this.#bitmaps.order(later, arrived);
  }

  /** @param {Actor} actor */
  #shows(actor) {
    return actor.when ? actor.when === this.picked : actor.unless !== this.picked;
  }

  /**
   * @param {Actor} actor
   * @param {number} time
   */
  #pose(actor, time) {
    const { pose, flies } = poseAt(actor.steps, time);
    const held = actor.id === this.dragged?.id ? this.dragged.at : null;
    if (!held && actor.id !== this.lifted) return { pose, flies };
    const [x, y] = held ?? [pose.x, pose.y - LIFT.rise];
    return { pose: { ...pose, x, y, scale: pose.scale * LIFT.scale }, flies: true };
  }

  /**
   * @param {Actor} actor
   * @param {Pose} pose
   * @param {number} time
   * @returns {Wish}
   */
  #wish(actor, { art, scale, turn }, time) {
    const unit = this.#unit;
    const resting = scale === actor.steps[actor.steps.length - 1].pose.scale;
    const large = art.box[2] * art.box[3] * scale ** 2 > LARGE * this.#size[0] * this.#size[1];
    const askew = large && actor.steps.every(({ pose }) => pose.turn === turn && pose.squash === 1);
    // A sprite that grows or shrinks borrows from a few sizes, not one for each frame.
    const step = Math.ceil(Math.log(scale * unit) / Math.log(DENSITY_STEP));
    const glow = actor.glow && time >= this.#clock ? Math.ceil(GLOW_REACH * unit) : 0;
    const density = resting ? scale * unit : DENSITY_STEP ** step;
    return { art, density, turn: askew ? turn : 0, glow };
  }

  /**
   * @param {Pose} pose
   * @param {Bitmap} bitmap
   * @returns {import("./stamps.js").Stamp}
   */
  #stamp(pose, bitmap) {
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

  /**
   * Where a sprite rests.
   * @param {string} id
   * @returns {XY}
   */
  placeOf(id) {
    const pose = this.#actors.find((actor) => actor.id === id)?.steps.at(-1)?.pose;
    return [pose?.x ?? 0, pose?.y ?? 0];
  }
}
