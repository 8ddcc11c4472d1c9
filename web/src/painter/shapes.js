// Draws paths, texts, dice and groups onto a canvas.

import { drawDie } from "./die.js";
import { drawText } from "./text.js";

/** @import { Paint, PathShape, Pen, Shape } from "./frame.js" */

/**
 * @param {Pen} context
 * @param {Shape[]} shapes
 */
export function drawShapes(context, shapes) {
  for (const shape of shapes) {
    context.save();
    context.globalAlpha *= shape.alpha ?? 1;
    if ("shapes" in shape) {
      const [x, y, scaleX, scaleY, turn] = shape.place;
      context.translate(x, y);
      context.rotate((turn * Math.PI) / 180);
      context.scale(scaleX, scaleY);
      if (shape.clip) context.clip(new Path2D(shape.clip));
      drawShapes(context, shape.shapes);
    } else if ("text" in shape) {
      context.fillStyle = paint(context, shape.fill);
      drawText(context, shape);
    } else if ("die" in shape) {
      drawDie(context, shape);
    } else {
      drawPath(context, shape);
    }
    context.restore();
  }
}

/**
 * @param {Pen} context
 * @param {PathShape} shape
 */
function drawPath(context, shape) {
  const path = new Path2D(shape.d);
  if (shape.shadow) {
    // A canvas measures shadows in pixels, whatever its transform.
    const { a, b } = context.getTransform();
    const height = shape.shadow * Math.hypot(a, b);
    context.shadowColor = "rgb(20 10 4 / 0.42)";
    context.shadowBlur = height * 1.8;
    context.shadowOffsetY = height * 0.7;
  }
  if (shape.fill) {
    context.fillStyle = paint(context, shape.fill);
    context.fill(path);
    context.shadowColor = "transparent";
  }
  if (shape.stroke) {
    context.strokeStyle = paint(context, shape.stroke);
    context.lineWidth = shape.width ?? 1;
    context.lineCap = "round";
    context.lineJoin = "round";
    context.setLineDash(shape.dash ?? []);
    context.stroke(path);
  }
}

/**
 * @param {Pen} context
 * @param {Paint} wanted
 */
function paint(context, wanted) {
  if (typeof wanted === "string") return wanted;
  const gradient =
    "linear" in wanted
      ? context.createLinearGradient(...wanted.linear)
      : context.createRadialGradient(wanted.radial[0], wanted.radial[1], 0, ...wanted.radial);
  wanted.colours.forEach((colour, index, all) => {
    gradient.addColorStop(index / Math.max(1, all.length - 1), colour);
  });
  return gradient;
}
