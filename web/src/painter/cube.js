// A die as a body: where its faces are, how it is turned, and whether two of them meet.
// On the table x runs right and y down, and z rises from it.

/** @typedef {[x: number, y: number, z: number]} Vector */
/** @typedef {[x: number, y: number, z: number, w: number]} Rotation a unit quaternion */
/**
 * @typedef {object} Cube
 * @property {Vector} at its centre
 * @property {number} edge
 * @property {Rotation} rotation
 */

/** At scale 1. Seen a little from the front, it fills the square that Python leaves for a die. */
export const EDGE = 56;
/** The radius of its worn edges, as a share of the edge. */
export const WORN = 0.13;
export const QUARTER = Math.PI / 2;

/** @type {Vector[]} */
export const [RIGHT, DOWN, UP] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** @type {(a: Vector, b: Vector, times: number) => Vector} */
export const plus = (a, b, times) => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];

/** @type {(axis: Vector, radians: number) => Rotation} */
export function about(axis, radians) {
  const sin = Math.sin(radians / 2);
  return [axis[0] * sin, axis[1] * sin, axis[2] * sin, Math.cos(radians / 2)];
}

/** @type {(a: Rotation, b: Rotation) => Rotation} first b, and then a */
export const after = (a, b) => [
  a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
  a[3] * b[1] - a[0] * b[2] + a[1] * b[3] + a[2] * b[0],
  a[3] * b[2] + a[0] * b[1] - a[1] * b[0] + a[2] * b[3],
  a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
];

/** @type {(rotation: Rotation) => Rotation} */
export const undone = ([x, y, z, w]) => [-x, -y, -z, w];

/** @type {(rotation: Rotation, share: number) => Rotation} the short way round */
export function partOf([x, y, z, w], share) {
  const sin = Math.hypot(x, y, z) * (w < 0 ? -1 : 1) || 1;
  return about([x / sin, y / sin, z / sin], 2 * Math.acos(Math.min(1, Math.abs(w))) * share);
}

/** @type {(rotation: Rotation, vector: Vector) => Vector} */
export function turned(rotation, vector) {
  /** @type {Vector} */
  const axis = [rotation[0], rotation[1], rotation[2]];
  return plus(vector, cross(axis, plus(cross(axis, vector), vector, rotation[3])), 2);
}

/** @param {Rotation} rotation */
export const axes = (rotation) => [RIGHT, DOWN, UP].map((it) => turned(rotation, it));

/** What brings 1, 2 and 3 to the top. They run anticlockwise round their corner. */
const LOW_FACES_UP = [about(UP, 0), about(RIGHT, QUARTER), about(DOWN, -QUARTER)];

/**
 * Turning a die over sideways brings up the face that makes seven.
 * @param {number} face
 */
const faceUp = (face) =>
  face <= 3 ? LOW_FACES_UP[face - 1] : after(about(DOWN, Math.PI), LOW_FACES_UP[6 - face]);

/**
 * Each face with the ways that its pips run across and down, and the way that it looks.
 * @param {Rotation} rotation
 */
export const faces = (rotation) =>
  [1, 2, 3, 4, 5, 6].map((face) => {
    const [across, down, out] = axes(after(rotation, undone(faceUp(face))));
    return { face, across, down, out };
  });

/**
 * How high its centre is while it touches the table.
 * @param {number} edge
 * @param {Rotation} rotation
 */
export function standing(edge, rotation) {
  const [x, y, z] = turned(undone(rotation), UP);
  return edge * (WORN + (0.5 - WORN) * (Math.abs(x) + Math.abs(y) + Math.abs(z)));
}

/**
 * A die that lies on the table.
 * @param {number} face
 * @param {{ x: number, y: number, scale: number, turn: number }} pose
 * @param {number} [tip] how far it has rolled to the right, in radians
 * @returns {Cube}
 */
export function lying(face, { x, y, scale, turn }, tip = 0) {
  const rotation = after(about(UP, (turn * Math.PI) / 180), after(about(DOWN, tip), faceUp(face)));
  return { at: [x, y, standing(EDGE * scale, rotation)], edge: EDGE * scale, rotation };
}

/**
 * Whether they would overlap if their edges were sharp: no axis separates them.
 * @param {Cube} a
 * @param {Cube} b
 */
export function meet(a, b) {
  const apart = plus(a.at, b.at, -1);
  if (dot(apart, apart) > 0.75 * (a.edge + b.edge) ** 2) return false;
  const [ours, theirs] = [axes(a.rotation), axes(b.rotation)];
  /** @type {(sides: Vector[], axis: Vector) => number} */
  const width = (sides, axis) => sides.reduce((sum, it) => sum + Math.abs(dot(it, axis)), 0);
  /** @param {Vector} axis */
  const separates = (axis) =>
    2 * Math.abs(dot(apart, axis)) >
    a.edge * width(ours, axis) + b.edge * width(theirs, axis) + 1e-6;
  return !(
    ours.some(separates) ||
    theirs.some(separates) ||
    ours.some((one) => theirs.some((other) => separates(cross(one, other))))
  );
}
