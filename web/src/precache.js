// Where the offline copy is kept. Both the page and the service worker write to it.

/**
 * Two copies of the site on one host each have their own.
 * @param {string} root the site's address
 */
export const cacheName = (root) => `truhla ${root}`;

/**
 * The address under which this version of a file is stored.
 * @param {string} root
 * @param {SiteFile} file
 */
export const cacheKey = (root, file) =>
  `${root}${file.url}?revision=${file.integrity.replace(/\W/g, "")}`;

/**
 * A response that remembers no redirect, which a browser would refuse for a page, and that has the
 * type WebAssembly insists on, which not every host gives.
 * @param {SiteFile} file
 * @param {Blob} content
 * @param {HeadersInit} [headers]
 */
export function fileResponse(file, content, headers) {
  if (file.url.endsWith(".wasm")) headers = { "Content-Type": "application/wasm" };
  return new Response(content, { headers });
}
