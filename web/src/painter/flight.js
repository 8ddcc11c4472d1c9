// One die's way to where it must lie: a flight, two bounces, a roll over an edge, and a rock.
// It is worked out backwards from the face that the engine threw.

import { about, after, cross, partOf, plus, QUARTER, standing, UP, undone } from "./cube.js";
import { RISE } from "./die.js";

/** @import { Cube, Vector } from "./cube.js" */
/** @import { XY } from "./frame.js" */
/** @typedef {(gone: number) => Cube | null} Flight null while the die is still in the cup */
/**
 * @typedef {object} Throw
 * @property {Cube} from where it lies, or the cup's mouth
 * @property {Cube} to
 * @property {number} turn of `to`, in radians
 * @property {boolean} poured whether it comes out of a cup
 * @property {XY} room the table's size
 */

/** When it leaves and when it hits the table. props/dice.py times the knocks by these. */
const BOUNCES = [0, 0.26, 0.5, 0.68];
/** When it first lies on its last face. */
const FLAT = 0.89;
/** Its size deep in the cup, and when it has come out. */
const IN_CUP = { size: 0.4, until: 0.2 };

/** @type {(a: number, b: number, part: number) => number} */
const mix = (a, b, part) => a + (b - a) * part;
/** @type {(radians: number) => Vector} */
const heading = (radians) => [Math.cos(radians), Math.sin(radians), 0];

/**
 * One of the many ways that a throw can go.
 * @param {Throw} thrown
 * @param {() => number} random
 * @param {number} crowded from 0 to 1: the more, the later, wider and higher it may go
 * @returns {Flight}
 */
export function flight({ from, to, turn, poured, room }, random, crowded) {
  /** @type {(least: number, most: number) => number} */
  const between = (least, most) => mix(least, most, random());
  const { edge } = to;
  const [dx, dy] = plus(to.at, from.at, -1);
  const bearing = Math.hypot(dx, dy) > edge / 2 ? Math.atan2(dy, dx) : between(-Math.PI, Math.PI);
  const aside = heading(bearing + QUARTER);
  const veer = between(-1, 1) * (0.4 + 2.4 * crowded);
  // It can only roll over one of its edges, so it comes in square to one of its sides.
  const way = heading(turn + QUARTER * Math.round((bearing + veer - turn) / QUARTER));
  const free = Math.max(0, 1 - 1.4 * crowded * random());
  // Where the table is full, it is lobbed over the others, and bounces only near its own place.
  const lobbed = random() < crowded - 0.4;
  const times = lobbed ? BOUNCES.filter((_, nth) => nth !== 1) : BOUNCES;
  const late = poured ? Math.floor(24 * Math.sqrt(crowded) * random()) / 100 : 0;

  /** @type {(point: Vector) => Vector} */
  const onTable = ([x, y]) => [
    Math.max(edge * 0.7, Math.min(room[0] - edge * 0.7, x)),
    Math.max(edge * 0.7, Math.min(room[1] - edge * 0.7, y)),
    0,
  ];
  /** @type {(a: Vector, b: Vector, part: number, wide: number) => Vector} */
  const towards = (a, b, part, wide) =>
    onTable(plus(plus(a, plus(b, a, -1), part), aside, between(-wide, wide) * edge));
  const drop = poured ? edge * between(0.5, 0.9 + crowded) : 0;
  /** @type {Vector} */
  const mouth = [from.at[0], from.at[1] + drop * RISE, 0];
  const lastRoll = QUARTER * between(0.8, 1.15) * free;
  const perRadian = ((poured ? 0.85 : 0.55) * edge) / QUARTER;
  const third = plus(to.at, way, -lastRoll * perRadian);
  const first = towards(mouth, third, between(0.45, 0.6 + 0.3 * crowded), 0.35 + 0.9 * crowded);
  const second = towards(first, third, between(0.6, 0.72), 0.2 + 0.7 * crowded);
  const spots = lobbed
    ? [mouth, plus(third, way, -0.6 * edge * free), third]
    : [mouth, first, second, third];

  const higher = () => crowded ** 2 * random() * 1.9;
  const hops = [poured ? 0.2 : 1.5, between(0.45, 0.7), between(0.14, 0.24)];
  const heights = (lobbed ? [between(1, 3), hops[2]] : hops.map((it) => it + higher())).map(
    (it) => it * edge,
  );
  /** How far it has still to roll at each bounce. */
  const rolls = [lastRoll];
  for (const quarters of lobbed ? [free, 3.5] : [1, 1.6, 1.9]) {
    rolls.unshift(rolls[0] + QUARTER * quarters * between(0.8, 1.2));
  }
  const swivel = between(-1.3, 1.3) * mix(0.3, 1, free);
  const wobble = between(1.2, 2.8) * (random() < 0.5 ? -1 : 1);
  const rock = between(0.08, 0.15) * free;
  const axle = cross(UP, way);

  /** @type {(gone: number, roll: number) => import("./cube.js").Rotation} */
  const rotationAt = (gone, roll) => {
    const leaning = about(way, wobble * Math.max(0, 1 - gone / BOUNCES[lobbed ? 2 : 3]) ** 1.3);
    const rolled = after(leaning, after(about(axle, -roll), to.rotation));
    return after(about(UP, swivel * (1 - gone) ** 2), rolled);
  };
  // A die that is picked up from the table starts as it lay.
  const lay = after(from.rotation, undone(rotationAt(0, rolls[0])));

  return (share) => {
    if (share < late) return null;
    const gone = (share - late) / (1 - late);
    const hop = times.findLastIndex((it) => it <= gone);
    if (hop === heights.length) {
      const over = Math.min(1, (gone - BOUNCES[3]) / (FLAT - BOUNCES[3]));
      // It is slowest as it balances on the edge.
      const falling = lastRoll * (1 - over - 0.07 * Math.sin(2 * Math.PI * over));
      const roll = over < 1 ? falling : -rock * Math.sin((Math.PI * (gone - FLAT)) / (1 - FLAT));
      const [rotation, [x, y]] = [rotationAt(gone, roll), plus(to.at, way, -roll * perRadian)];
      return { at: [x, y, standing(edge, rotation)], edge, rotation };
    }
    const part = (gone - times[hop]) / (times[hop + 1] - times[hop]);
    const spun = rotationAt(gone, mix(rolls[hop], rolls[hop + 1], part));
    const rotation = hop || poured ? spun : after(partOf(lay, 1 - part), spun);
    const out = Math.min(1, gone / IN_CUP.until);
    const size = mix(poured ? edge * IN_CUP.size : from.edge, edge, out);
    const lift = 4 * heights[hop] * part * (1 - part) + (hop ? 0 : drop * (1 - part * part));
    const far = lobbed && !hop ? 1 - (1 - part) ** (2 - free) : part;
    const [x, y] = plus(spots[hop], plus(spots[hop + 1], spots[hop], -1), far);
    return { at: [x, y, standing(size, rotation) + lift], edge: size, rotation };
  };
}
