// The pages that Python rendered at build time.

/** @import { Tree } from "./dom/tree.js" */

// The more objects the page keeps, the longer the browser stops to collect its garbage. So files
// are kept as texts, and only the parts on show as trees.

/** @type {Map<string, Promise<string>>} */
const fetched = new Map();
/** @type {Map<string, Tree>} */
const parts = new Map();

/**
 * @param {string} address
 * @param {(text: string) => any} read
 */
export async function fetchJson(address, read = JSON.parse) {
  const text = fetched.get(address) ?? fetch(address).then((response) => response.text());
  fetched.set(address, text);
  try {
    return read(await text);
  } catch (cause) {
    fetched.delete(address);
    const error = new Error(`${address}: ${/** @type {Error} */ (cause).message}`);
    throw Object.assign(error, { reason: "download" });
  }
}

/**
 * Each part has a line to itself, so a lesson can quote the rules without parsing their diagrams.
 * @param {string} text
 * @param {string} name
 * @returns {Tree}
 */
function partIn(text, name) {
  const head = `\n"${name}":`;
  const start = text.indexOf(head);
  const end = text.indexOf("\n", start + 1);
  if (start < 0 || end < 0) throw new Error(`"${name}" is missing or cut short`);
  return JSON.parse(text.slice(start + head.length, end).replace(/,$/, ""));
}

/** @type {(language: string, page: string, part: string) => string} */
const keyOf = (language, page, part) => `${language} ${page} ${part}`;

/**
 * Fetches every part that a tree includes, so that it can be built in one go.
 * @param {string} language
 * @param {Tree | string} tree
 * @param {Set<string>} used gathers their keys
 */
export async function loadIncludes(language, tree, used) {
  if (typeof tree === "string") return;
  const [tag, { page, part }, ...children] = tree;
  if (tag === "include") {
    const key = keyOf(language, page, part);
    const address = `pages/${page === "shell" ? `shell-${language}` : page}.json`;
    const read = (/** @type {string} */ text) => partIn(text, `${language} ${part}`);
    const included = parts.get(key) ?? (await fetchJson(address, read));
    parts.set(key, included);
    used.add(key);
    children.push(included);
  }
  await Promise.all(children.map((child) => loadIncludes(language, child, used)));
}

/** @param {Set<string>} used */
export function forgetPartsBut(used) {
  for (const key of parts.keys()) if (!used.has(key)) parts.delete(key);
}

/** @type {(language: string, page: string, part: string) => Tree} */
export const partOf = (language, page, part) =>
  /** @type {Tree} */ (parts.get(keyOf(language, page, part)));
