// The pages that Python rendered at build time.

/** @import { Tree } from "./dom/tree.js" */

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();
/** @type {Map<string, Record<string, Record<string, Tree>>>} by address, the last used last */
const pages = new Map();

/** The more pages are kept, the longer the browser stops to collect its garbage. */
const MOST_PAGES = 6;

/** @param {string} address */
export function fetchJson(address) {
  let json = fetched.get(address);
  if (!json) {
    json = fetch(address).then((response) => response.json());
    json = json.catch((cause) => {
      fetched.delete(address);
      throw Object.assign(new Error(`${address}: ${cause.message}`), { reason: "download" });
    });
    fetched.set(address, json);
  }
  return json;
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
    const json = await fetchJson(address);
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
    if (used.has(address)) continue;
    pages.delete(address);
    fetched.delete(address);
  }
}

/**
 * @param {string} language
 * @param {string} page
 * @param {string} part
 */
export const partOf = (language, page, part) =>
  /** @type {Tree} */ (pages.get(addressOf(language, page))?.[language][part]);
