// Acts out pairs of frames with the painter's own code, and reports what their dice do.

import { readFileSync } from "node:fs";
import { faces, lying } from "../../web/src/painter/cube.js";
import { named, plan, restingPose } from "../../web/src/painter/tracks.js";
import { cubesAt, planTumbles } from "../../web/src/painter/tumble.js";

const STEP_MS = 11;

const told = ({ at, edge, rotation }) => ({ at, edge, out: faces(rotation).map((it) => it.out) });

function actOut({ arts, before, frame }) {
  const findArt = (key) => named(key, arts[key]);
  const were = new Map(before.map((it) => [it.id, restingPose(it, findArt)]));
  const tracks = frame.sprites.map((it) => plan(it, were.get(it.id), frame.clock, findArt));
  planTumbles(tracks, frame.size);
  return tracks.flatMap((steps) =>
    steps.flatMap((to, at) => {
      if (!to.flight) return [];
      const [from, others, moments] = [steps[at - 1], tracks.filter((it) => it !== steps), []];
      for (let time = from.t; time < to.t; time += STEP_MS) {
        const [die] = cubesAt([steps], time);
        if (die) moments.push({ die: told(die), others: cubesAt(others, time).map(told) });
      }
      const { art, x, y } = to.pose;
      const lay = from.pose.alpha ? told(lying(from.pose.art.face, from.pose)) : null;
      return [{ face: art.face, spot: [x, y], lay, moments, last: told(to.flight(1)) }];
    }),
  );
}

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(actOut)));
