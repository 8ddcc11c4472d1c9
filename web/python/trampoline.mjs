// Pyodide calls C functions through a "trampoline", a small module that uses WebAssembly's garbage
// collection. On iOS 18 it crashes or hangs the page (Pyodide's issues 5428 and 5670). Where that
// module does not compile, Pyodide uses a trampoline in JavaScript, so here it is made to fail.

const EXPORT = "trampoline_call";

/**
 * An iPad calls itself a Macintosh, and a worker cannot ask about touch, so every WebKit counts.
 * One that has `Suspending` is newer than the fault, and Pyodide needs the module there.
 */
function mayCrash() {
  const { userAgent } = navigator;
  const isWebKit = userAgent.includes("AppleWebKit/") && !userAgent.includes("Chrome/");
  return isWebKit && !("Suspending" in WebAssembly);
}

/**
 * Runs Pyodide's start so that it takes the trampoline that is safe in this browser.
 * @template T
 * @param {() => Promise<T>} start
 */
export async function withSafeTrampoline(start) {
  if (!mayCrash()) return start();
  const { Module } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      if (new TextDecoder().decode(bytes).includes(EXPORT)) {
        throw new WebAssembly.CompileError(`${EXPORT} is not safe in this WebKit.`);
      }
      return new Module(bytes);
    },
  });
  try {
    return await start();
  } finally {
    WebAssembly.Module = Module;
  }
}
