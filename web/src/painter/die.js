// Draws a die as a solid, seen from above and a little from the front.

import { axes, dot, faces, lying, plus, WORN } from "./cube.js";

/** @import { Cube, Vector } from "./cube.js" */
/** @import { Pen, XY } from "./frame.js" */

const TILT = 0.3;
/** How far up the screen a point moves as it rises. */
export const RISE = Math.sin(TILT);
const DEPTH = Math.cos(TILT);
/** @type {Vector} */
const EYE = [0, RISE, DEPTH];
/** @type {Vector} */
const LIGHT = [-0.36, -0.24, 0.9];
/** Where a point's shadow falls, for each unit of its height. */
const CAST = [0.13, 0.1];
/** How much larger a die looks when it is one edge above the table. */
const NEARER = 0.09;
/** No part of a die or its shadow is further from its centre, in edges. */
const REACH = 0.88;

const [SHADE, IVORY] = [
  [176, 156, 114],
  [255, 253, 245],
];
const [INK, RED] = ["#2b2118", "#b8352b"];
/** Rings of a worn edge, from its middle up to the face: how far round, and how solid. */
const BEVEL = [
  { angle: 0.78, alpha: 0.4 },
  { angle: 0.55, alpha: 0.55 },
  { angle: 0.25, alpha: 1 },
];
/** From the faint rim of a shadow to its core: how far out, in edges. */
const PENUMBRA = [0.09, 0.06, 0.03, 0];
const PIP = { pitch: 0.25, radius: 0.092, alone: 0.128 };

/** @type {XY[]} */
const CORNERS = [
  [-1, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
];

/**
 * @param {number} face
 * @returns {number[][]}
 */
const pips = (face) => [
  ...CORNERS.slice(0, face - (face % 2)),
  ...(face % 2 ? [[0, 0]] : []),
  ...(face === 6 ? [-1, 1].map((side) => [side, 0]) : []),
];

/** @param {number} light from -1, facing away from the lamp, to 1 */
function ivory(light) {
  const lit = Math.max(0, Math.min(1, (light + 0.75) / 1.68));
  return `rgb(${SHADE.map((it, at) => Math.round(it + (IVORY[at] - it) * lit)).join(" ")})`;
}

/** @type {(vector: Vector) => XY} */
const seen = ([x, y, z]) => [x, y * DEPTH - z * RISE];

/** @param {Cube} cube */
const height = ({ at, edge }) => at[2] - edge / 2;

/**
 * The centres of its eight rounded corners, from its own centre and in edges.
 * @param {Cube} cube
 */
const corners = ({ rotation }) =>
  axes(rotation).reduce(
    (points, axis) =>
      points.flatMap((it) => [-1, 1].map((to) => plus(it, axis, to * (0.5 - WORN)))),
    /** @type {Vector[]} */ ([[0, 0, 0]]),
  );

/**
 * The convex outline of some points, clockwise on the screen.
 * @param {XY[]} points
 */
function hull(points) {
  /** @param {XY[]} sorted */
  const half = (sorted) => {
    /** @type {XY[]} */
    const chain = [];
    for (const [x, y] of sorted) {
      while (chain.length > 1) {
        const [[ax, ay], [bx, by]] = chain.slice(-2);
        if ((bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-6) break;
        chain.pop();
      }
      chain.push([x, y]);
    }
    return chain.slice(0, -1);
  };
  // Rounded, as corners that lie one above the other must be sorted by their second number.
  const sorted = points
    .map((point) => /** @type {XY} */ (point.map((it) => Math.round(it * 1e3) / 1e3)))
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...half(sorted), ...half(sorted.reverse())];
}

/**
 * Begins the path that keeps that far outside an outline.
 * @param {Pen} pen
 * @param {XY[]} outline
 * @param {number} radius
 */
function around(pen, outline, radius) {
  /** @type {(a: XY, b: XY) => number} */
  const outwards = (a, b) => Math.atan2(a[0] - b[0], b[1] - a[1]);
  pen.beginPath();
  outline.forEach((point, at) => {
    const [last, next] = [outline[at ? at - 1 : outline.length - 1], outline[at + 1] ?? outline[0]];
    pen.arc(point[0], point[1], radius, outwards(last, point), outwards(point, next));
  });
  pen.closePath();
}

/**
 * Where something is drawn, and how large an edge is there.
 * @typedef {{ x: number, y: number, size: number }} Place
 */

/** @type {(cube: Cube) => Place} */
const bodyPlace = (cube) => ({
  x: cube.at[0],
  y: cube.at[1] - height(cube) * RISE,
  size: cube.edge + height(cube) * NEARER,
});

/** @type {(cube: Cube) => Place} */
const shadowPlace = ({ at: [x, y, z], edge }) => ({
  x: x + z * CAST[0] + (z - edge / 2) * CAST[0],
  y: y + (edge / 2) * RISE + z * CAST[1],
  size: edge,
});

/**
 * A shadow grows fainter as its die rises. The pen is at its place, with an edge as its unit.
 * @param {Pen} pen
 * @param {Cube} cube
 */
function drawShadow(pen, cube) {
  const outline = hull(
    corners(cube).map(([x, y, z]) => [x + z * CAST[0], y * DEPTH + z * CAST[1]]),
  );
  pen.fillStyle = `rgb(20 10 4 / ${0.11 / (1 + (0.5 * height(cube)) / cube.edge)})`;
  for (const reach of PENUMBRA) {
    around(pen, outline, WORN - 0.02 + reach);
    pen.fill();
  }
}

/**
 * The pen is at its place, with an edge as its unit.
 * @param {Pen} pen
 * @param {Cube} cube
 */
function drawBody(pen, cube) {
  const solid = pen.globalAlpha;
  const rim = pen.createLinearGradient(-0.45, -0.5, 0.4, 0.55);
  rim.addColorStop(0, ivory(0.55));
  rim.addColorStop(1, ivory(-0.55));
  around(pen, hull(corners(cube).map(seen)), WORN);
  Object.assign(pen, { fillStyle: rim, strokeStyle: "rgb(96 74 38 / 0.4)", lineWidth: 0.014 });
  pen.fill();
  pen.stroke();

  const shown = faces(cube.rotation).filter(({ out }) => dot(out, EYE) > 0.02);
  shown.sort((a, b) => dot(a.out, EYE) - dot(b.out, EYE));
  /** @type {(face: (typeof shown)[0], far: number, draw: () => void) => void} */
  const inPlane = ({ across, down, out }, far, draw) => {
    const [x, y] = seen(out);
    pen.save();
    pen.transform(...seen(across), ...seen(down), x * far, y * far);
    pen.beginPath();
    draw();
    pen.fill();
    pen.restore();
  };
  for (const { angle, alpha } of BEVEL) {
    const half = 0.5 - WORN + WORN * Math.sin(angle);
    for (const face of shown) {
      Object.assign(pen, { globalAlpha: solid * alpha, fillStyle: ivory(dot(face.out, LIGHT)) });
      inPlane(face, 0.5 - WORN + WORN * Math.cos(angle), () =>
        pen.roundRect(-half, -half, 2 * half, 2 * half, WORN * 1.15),
      );
    }
  }
  for (const it of shown) {
    const radius = it.face === 1 ? PIP.alone : PIP.radius;
    // The pips on a side are faint, so that a child counts only those on top.
    pen.globalAlpha = solid * Math.min(1, 0.12 + 2 * dot(it.out, EYE) ** 2);
    pen.fillStyle = it.face === 1 ? RED : INK;
    inPlane(it, 0.5, () => {
      for (const [across, down] of pips(it.face)) {
        pen.moveTo(across * PIP.pitch + radius, down * PIP.pitch);
        pen.arc(across * PIP.pitch, down * PIP.pitch, radius, 0, 2 * Math.PI);
      }
    });
  }
  pen.globalAlpha = solid;
}

/**
 * A die at rest at the pen's origin. It turns with the pen, while the light and the eye do not.
 * @param {Pen} pen
 * @param {import("./frame.js").DieShape} shape
 */
export function drawDie(pen, { die: face, shadowless }) {
  const { a, b } = pen.getTransform();
  const angle = Math.atan2(b, a);
  const cube = lying(face, { x: 0, y: 0, scale: 1, turn: (angle * 180) / Math.PI });
  pen.rotate(-angle);
  for (const { place, draw } of PARTS.slice(shadowless ? 1 : 0)) {
    const { x, y, size } = place(cube);
    pen.save();
    pen.transform(size, 0, 0, size, x, y);
    draw(pen, cube);
    pen.restore();
  }
}

/**
 * Dice in motion, which are drawn anew for each frame. Each casts its shadow on those below.
 * @param {Cube[]} cubes
 * @param {number} unit pixels to one of the scene's units
 * @returns {import("./compositor.js").Placed[]}
 */
export function movingDice(cubes, unit) {
  const fromTheBack = [...cubes].sort((a, b) => dot(a.at, EYE) - dot(b.at, EYE));
  return fromTheBack.flatMap((cube) =>
    PARTS.map(({ place, draw }, part) => {
      const spot = place(cube);
      const [x, y, size] = [spot.x * unit, spot.y * unit, spot.size * unit];
      const [left, top] = [x, y].map((it) => Math.floor(it - size * REACH));
      const [right, bottom] = [x, y].map((it) => Math.ceil(it + size * REACH));
      return {
        name: `${part} ${x} ${y} ${size} ${cube.rotation}`,
        edges: [left, top, right, bottom],
        draw(pen) {
          pen.setTransform(size, 0, 0, size, x, y);
          pen.globalAlpha = 1;
          draw(pen, cube);
        },
      };
    }),
  );
}

/** From the bottom up. */
const PARTS = [
  { place: shadowPlace, draw: drawShadow },
  { place: bodyPlace, draw: drawBody },
];
