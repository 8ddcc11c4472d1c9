// Filters the catalogue, also before Python has started. Python gave each tile its words and tags.

/** @import { Tree } from "./tree.js" */

/** @type {Record<string, string>} each control's value: the search's words, or a tag */
export const filters = {};

/**
 * The tiles that pass, in the book's order; null while nothing is asked.
 * @param {Tree} shelves
 */
export function filteredTiles(shelves) {
  const { words = "", ...chosen } = filters;
  const tags = Object.values(chosen).filter(Boolean);
  const plain = words.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  /** @type {string[]} */
  const sought = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  if (!tags.length && !sought.length) return null;
  /** @param {number} number the game whose number was asked for comes first */
  const place = (number) => (sought.includes(String(number)) ? 0 : number);
  return tilesIn(shelves)
    .filter(([, { searchable: tile }]) => tags.every((tag) => tile.tags.includes(tag)))
    .filter(([, { searchable: tile }]) => sought.every((word) => matches(word, tile)))
    .sort((a, b) => place(a[1].searchable.number) - place(b[1].searchable.number));
}

/**
 * A number is a game's own, or a whole word of its name: 100 does not find "10000".
 * @param {string} word
 * @param {{ number: number, words: string }} tile
 */
const matches = (word, { number, words }) =>
  /^\d+$/.test(word)
    ? Number(word) === number || words.split(" ").includes(word)
    : words.includes(word);

/**
 * @param {Tree | string} tree
 * @returns {Tree[]}
 */
function tilesIn(tree) {
  if (typeof tree === "string") return [];
  const [, attributes, ...children] = tree;
  return attributes.searchable ? [tree] : children.flatMap(tilesIn);
}
