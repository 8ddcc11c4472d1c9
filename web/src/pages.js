// The pages that Python rendered at build time.

/** @import { Tree } from "./dom/tree.js" */

// The more objects the page keeps, the longer the browser stops to collect its garbage. So files
// are kept as texts, and only a few pages as trees.
const MOST_PAGES = 4;

/** @type {Map<string, Promise<string>>} */
const fetched = new Map();
/** @type {Map<string, Record<string, Record<string, Tree>>>} by address, the last used last */
const pages = new Map();

/** @param {string} address */
export async function fetchJson(address) {
  const text = fetched.get(address) ?? fetch(address).then((response) => response.text());
  fetched.set(address, text);
  try {
    return JSON.parse(await text);
  } catch (cause) {
    fetched.delete(address);
    const error = new Error(`${address}: ${/** @type {Error} */ (cause).message}`);
    throw Object.assign(error, { reason: "download" });
  }
}

/** @type {(language: string, page: string) => string} */
const addressOf = (language, page) => `pages/${page === "shell" ? `shell-${language}` : page}.json`;

/**
 * Fetches every page that a tree includes, so that it can be built in one go.
 * @param {string} language
 * @param {Tree | string} tree
 * @param {Set<string>} used gathers their addresses
 */
export async function loadIncludes(language, tree, used) {
  if (typeof tree === "string") return;
  const [tag, { page, part }, ...children] = tree;
  if (tag === "include") {
    const address = addressOf(language, page);
    const json = pages.get(address) ?? (await fetchJson(address));
    pages.delete(address);
    pages.set(address, json);
    used.add(address);
    children.push(partOf(language, page, part));
  }
  await Promise.all(children.map((child) => loadIncludes(language, child, used)));
}

/** @param {Set<string>} used these stay, however many */
export function forgetOldPages(used) {
  for (const address of [...pages.keys()].slice(0, -MOST_PAGES)) {
    if (!used.has(address)) pages.delete(address);
  }
}

/**
 * @param {string} language
 * @param {string} page
 * @param {string} part
 */
export const partOf = (language, page, part) =>
  /** @type {Tree} */ (pages.get(addressOf(language, page))?.[language][part]);
