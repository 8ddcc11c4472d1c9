// Finds each thrown die a flight that keeps clear of all the other dice.

import { lying, meet } from "./cube.js";
import { flight } from "./flight.js";
import { poseAt } from "./tracks.js";

/** @import { Cube } from "./cube.js" */
/** @import { XY } from "./frame.js" */
/** @import { Flight } from "./flight.js" */
/** @import { Step } from "./tracks.js" */
/** @typedef {{ steps: Step[], from: Step, to: Step }} Roll */

/** The moments at which a flight is checked. */
const MOMENTS = Array.from({ length: 101 }, (_, at) => at / 100);
/** While a die is fast it is taken to be larger by this share, so that it grazes none between two moments. */
const FAST = { until: 0.55, margin: 0.14 };
/** A die's own place is kept free for it from this far into its flight. */
const BOOKED = 0.5;
const MOST_TRIES = 160;
const MOST_STARTS = 8;
/** After so many tries, a flight may be as roundabout as any. */
const CROWDED_AFTER = 70;

/**
 * Gives a flight to each step that rolls, in the order that the dice leave.
 * @param {Step[][]} tracks of all that is in sight
 * @param {XY} room
 */
export function planTumbles(tracks, room) {
  const dice = tracks.filter((steps) => steps.some(({ pose }) => pose.art.face));
  const rolling = dice.flatMap((steps) =>
    steps.flatMap((to, at) => (to.rolls === undefined ? [] : [{ steps, from: steps[at - 1], to }])),
  );
  rolling.sort((a, b) => a.from.t - b.from.t);
  const random = seeded(rolling[0]?.to.rolls ?? 0);
  // If the first dice have left no way for a later one, all begin again.
  for (let start = 1; start <= MOST_STARTS; start++) {
    for (const { to } of rolling) to.flight = undefined;
    const clear = rolling.every((it, nth) => {
      const others = dice.filter((steps) => steps !== it.steps);
      const obstacles = inTheWay(it, others, rolling.slice(nth + 1));
      return findFlight(it, obstacles, room, random) || start === MOST_STARTS;
    });
    if (clear) return;
  }
}

/**
 * For each moment of a roll, the other dice, and the places that later ones are about to need.
 * @param {Roll} roll
 * @param {Step[][]} others
 * @param {Roll[]} later
 */
function inTheWay(roll, others, later) {
  /** @type {(roll: Roll, gone: number) => number} */
  const timeOf = ({ from, to }, gone) => from.t + (to.t - from.t) * gone;
  return MOMENTS.map((gone) => {
    const time = timeOf(roll, gone);
    const booked = later.filter((it) => time > timeOf(it, BOOKED));
    return [...cubesAt(others, time), ...booked.map((it) => cubeOf(it.to))];
  });
}

/** @param {Step} step */
const cubeOf = ({ pose }) => lying(pose.art.face ?? 1, pose);

/**
 * Gives the roll a flight, and says whether it has found one that meets nothing.
 * @param {Roll} roll
 * @param {Cube[][]} obstacles
 * @param {XY} room
 * @param {() => number} random
 */
function findFlight({ from, to }, obstacles, room, random) {
  const [turn, poured] = [(to.pose.turn * Math.PI) / 180, from.pose.alpha === 0];
  const thrown = { from: cubeOf(from), to: cubeOf(to), turn, poured, room };
  /** @type {(tried: Flight, at: number) => boolean} */
  const meets = (tried, at) => {
    const cube = obstacles[at].length ? tried(MOMENTS[at]) : null;
    if (cube && MOMENTS[at] < FAST.until) cube.edge += FAST.margin * thrown.to.edge;
    return cube !== null && obstacles[at].some((it) => meet(it, cube));
  };
  /** @type {number[]} the moments at which the last few tries failed, where the next may well */
  let tight = [];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const tried = flight(thrown, random, Math.min(1, tries / CROWDED_AFTER));
    to.flight = tried;
    if (tight.some((at) => meets(tried, at))) continue;
    const failed = MOMENTS.findIndex((_, at) => meets(tried, at));
    if (failed < 0) return true;
    tight = [Math.min(failed + 2, MOMENTS.length - 1), ...tight.slice(0, 7)];
  }
  return false;
}

/**
 * The dice that are in sight. One that is to roll and has no flight yet is left out.
 * @param {Step[][]} tracks
 * @param {number} time
 * @returns {Cube[]}
 */
export function cubesAt(tracks, time) {
  return tracks.flatMap((steps) => {
    const { pose, cube } = poseAt(steps, time);
    const unplanned = steps.some((it) => it.rolls !== undefined && !it.flight);
    if (unplanned || !pose.alpha || !pose.art.face) return [];
    return [cube ?? lying(pose.art.face, pose)];
  });
}

/**
 * Numbers from 0 to 1, so that a throw looks the same on every device.
 * @param {number} seed
 */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}
