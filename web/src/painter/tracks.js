// Where a sprite is at each moment on its way from one scene to the next.

import { lying } from "./cube.js";

/** @import { Cube } from "./cube.js" */
/** @import { Flight } from "./flight.js" */
/** @import { Art, Ease, PoseFields, Sprite } from "./frame.js" */

/**
 * @typedef {Art & { key: string, face?: number }} NamedArt `face` is a solid die's
 * @typedef {{ x: number, y: number, scale: number, turn: number, alpha: number, squash: number,
 *   art: NamedArt }} Pose
 * @typedef {{ t: number, pose: Pose, arc?: number, ease?: Ease, flies?: boolean, rolls?: number,
 *   flight?: Flight }} Step
 * @typedef {(key: string) => NamedArt} FindArt
 */

const GLIDE_MS = 240;
const FADE_MS = 140;

/** @type {Record<Ease, (part: number) => number>} */
const EASES = {
  smooth: (part) => part * part * (3 - 2 * part),
  out: (part) => 1 - (1 - part) ** 2,
  in: (part) => part * part,
  even: (part) => part,
};

/**
 * @param {string} key
 * @param {Art | string} sent
 * @returns {NamedArt}
 */
export function named(key, sent) {
  const art = typeof sent === "string" ? JSON.parse(sent) : sent;
  return { ...art, key, face: art.shapes.length === 1 ? art.shapes[0].die : undefined };
}

/**
 * @param {Sprite} sprite
 * @param {FindArt} findArt
 * @returns {Pose}
 */
export function restingPose(sprite, findArt) {
  const plain = { x: 0, y: 0, scale: 1, turn: 0, alpha: 1, squash: 1, art: findArt(sprite.art) };
  return changed(plain, sprite, findArt);
}

/**
 * @param {Pose} pose
 * @param {PoseFields} fields
 * @param {FindArt} findArt
 * @returns {Pose}
 */
function changed(pose, fields, findArt) {
  return {
    x: fields.at?.[0] ?? pose.x,
    y: fields.at?.[1] ?? pose.y,
    scale: fields.scale ?? pose.scale,
    turn: fields.turn ?? pose.turn,
    alpha: fields.alpha ?? pose.alpha,
    squash: fields.squash ?? pose.squash,
    art: fields.art ? findArt(fields.art) : pose.art,
  };
}

/**
 * The sprite's own track if it has one, or else a glide, a fade or nothing.
 * @param {Sprite} sprite
 * @param {Pose | undefined} before
 * @param {number} clock when the scene's motion is over
 * @param {FindArt} findArt
 * @returns {Step[]}
 */
export function plan(sprite, before, clock, findArt) {
  const rest = restingPose(sprite, findArt);
  if (sprite.keys) {
    let pose = before ?? rest;
    /** @type {Step[]} */
    const steps = sprite.keys.map((key) => {
      pose = changed(pose, key, findArt);
      return { t: key.t, pose, arc: key.arc, ease: key.ease, flies: !key.rests, rolls: key.rolls };
    });
    return [...steps, { t: end(steps) + (samePlace(pose, rest) ? 0 : GLIDE_MS), pose: rest }];
  }
  if (!before) {
    const unseen = { t: clock, pose: { ...rest, alpha: 0 } };
    return [unseen, { t: clock + FADE_MS, pose: rest }];
  }
  const moved = !samePlace(before, rest);
  if (before.art.key === rest.art.key || !clock) {
    const start = { t: 0, pose: { ...before, art: rest.art } };
    return moved ? [start, { t: GLIDE_MS, pose: rest }] : [start];
  }
  const arrived = { t: Math.min(GLIDE_MS, clock), pose: { ...rest, art: before.art } };
  return [{ t: 0, pose: before }, arrived, { t: clock, pose: rest }];
}

/**
 * @param {Pose} pose
 * @returns {Step[]}
 */
export const fadeOut = (pose) => [
  { t: 0, pose },
  { t: FADE_MS, pose: { ...pose, alpha: 0 } },
];

/** @param {Step[]} steps */
export const end = (steps) => steps[steps.length - 1].t;

/**
 * @param {Pose} a
 * @param {Pose} b
 */
const samePlace = (a, b) =>
  Math.hypot(a.x - b.x, a.y - b.y, a.turn - b.turn, a.squash - b.squash) < 0.05 &&
  Math.abs(a.scale - b.scale) < 0.001 &&
  a.alpha === b.alpha;

/**
 * @param {Step[]} steps
 * @param {number} time
 * @returns {{ pose: Pose, flies: boolean, cube?: Cube }} `cube` is a die that is not lying flat
 */
export function poseAt(steps, time) {
  const index = steps.findIndex((step) => step.t > time);
  if (index < 1) return { pose: steps[index ? steps.length - 1 : 0].pose, flies: false };
  const [from, to] = [steps[index - 1], steps[index]];
  const gone = (time - from.t) / (to.t - from.t);
  if (to.flight) {
    const cube = to.flight(gone) ?? undefined;
    const pose = cube ? { ...to.pose, x: cube.at[0], y: cube.at[1], alpha: 1 } : from.pose;
    return { pose, flies: true, cube };
  }
  const part = EASES[to.ease ?? "smooth"](gone);
  /** @param {Exclude<keyof Pose, "art">} name */
  const between = (name) => from.pose[name] + (to.pose[name] - from.pose[name]) * part;
  const pose = {
    x: between("x"),
    y: between("y") - (to.arc ?? 0) * 4 * gone * (1 - gone),
    scale: between("scale"),
    turn: between("turn"),
    alpha: between("alpha"),
    squash: between("squash"),
    art: from.pose.art,
  };
  const flies = to.flies ?? false;
  if (!pose.art.face || pose.squash === 1) return { pose, flies };
  // What would show a card edge on rolls a die over, through the side between its two faces.
  const tip = (1 - pose.squash) * (Math.PI / 2) * (to.pose.squash < from.pose.squash ? 1 : -1);
  return { pose, flies, cube: lying(pose.art.face, pose, tip) };
}
