// Types for imports that bring none of their own.

declare module "*.svg" {
  const markup: string;
  export default markup;
}

declare module "zzfx" {
  type Sound = (number | undefined)[];
  export function zzfx(...sound: Sound): AudioBufferSourceNode;
  export const ZZFX: {
    volume: number;
    sampleRate: number;
    audioContext: AudioContext;
    play(...sound: Sound): AudioBufferSourceNode;
    buildSamples(...sound: Sound): number[];
    playSamples(
      channels: Float32Array[],
      volume?: number,
      rate?: number,
      pan?: number,
      loop?: boolean,
    ): AudioBufferSourceNode;
  };
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

// What the build fills in.

interface SiteFile {
  /** Relative to the site's root. */
  url: string;
  size: number;
  /** "sha256-" and the digest in base64. */
  integrity: string;
}

declare module "site:facts" {
  /** What Python needs. The scripts load by URL, and the page gets the rest for the worker. */
  export const RUNTIME: {
    wasm: SiteFile;
    library: SiteFile;
    core: SiteFile;
    archives: SiteFile[];
    scripts: SiteFile[];
  };

  /** The codes of the languages that the app speaks. */
  export const LANGUAGES: string[];

  /** The name of the script of the painter's worker. */
  export const PAINT_WORKER: string;

  /** For the worker: Pyodide's list of packages. */
  export const LOCK: import("pyodide").Lockfile;
}

// What stands in a script's first line, where `truhla build` can change it without Node.

/** For the service worker: every file, and the name of the page's script. */
declare var SITE: { files: SiteFile[]; bundle: string };

/** For the page, in a site with added games: micropip and their wheels, and what each holds. */
declare var ADDED: { files: SiteFile[]; packages: AddedPackage[] } | undefined;

interface AddedPackage {
  /** The wheel's address within the site. */
  url: string;
  /** The wheel's proper name, which micropip reads. */
  wheel: string;
  /** Its entry points, each a `Source` of engine/truhla/registry.py. */
  sources: string[][];
}
