// Turns SVG drawings into PNG files in base64, the same on every machine.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { answer } from "./request.mjs";

/** @param {string[]} drawings */
async function rasterise(drawings) {
  await initWasm(
    readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
  );
  return drawings.map((svg) => Buffer.from(new Resvg(svg).render().asPng()).toString("base64"));
}

await answer(rasterise);
