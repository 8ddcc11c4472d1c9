// How build/sitegen/node.py talks to a tool: one JSON value in, one JSON value out.

import { text } from "node:stream/consumers";

/** @param {(request: any) => Promise<unknown>} work */
export async function answer(work) {
  try {
    const reply = await work(JSON.parse(await text(process.stdin)));
    process.stdout.write(JSON.stringify(reply));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
