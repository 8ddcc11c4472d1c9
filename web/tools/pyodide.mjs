// Runs a Python script in the very interpreter that the site ships, and answers with main(argument).

import { loadPyodide } from "pyodide";
import { answer } from "./request.mjs";

/**
 * @param {{script: string, argument: unknown, library: string | null,
 *   env: Record<string, string>}} request
 */
async function run({ script, argument, library, env }) {
  const pyodide = await loadPyodide({
    stdLibURL: library ?? undefined,
    env,
    stdout: console.error,
  });
  pyodide.runPython("import gc; gc.enable()"); // The site's library starts without it.
  pyodide.runPython(script);
  const main = pyodide.runPython("import json; lambda text: json.dumps(main(json.loads(text)))");
  return JSON.parse(main(JSON.stringify(argument)));
}

await answer(run);
