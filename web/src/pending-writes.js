// What is kept in localStorage, which outlives a failure of IndexedDB: the writes that have not
// been made yet, and notes on what IndexedDB should hold.

import { NAME } from "./database.js";

/** @import { Writes } from "./database.js" */

/**
 * @typedef {object} Parked
 * @property {Writes} owed
 * @property {Writes} expected what the records held before, so that nothing newer is written over
 */

const PARKED = `${NAME} parked `;
/** No browser's localStorage takes more, so a large restore is not copied only to be refused. */
const MOST_CHARACTERS = 5_000_000;

/** Each page has a place of its own, so that two tabs do not park over each other. */
const own = `${PARKED}${Math.random()}`;
/** @type {string[]} the places whose writes this page has to make */
let held = [];

/** @returns {Storage | null} null where the browser lets the site keep nothing */
function local() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

export const forbidden = () => !local();

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} whether it was stored
 */
function put(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @typedef {"mark" | "finished"} Note */

/** @param {Note} name */
export const noted = (name) => local()?.getItem(`${NAME} ${name}`) ?? null;

/**
 * @param {Note} name
 * @param {string | null} text
 */
export function note(name, text) {
  if (text === null) local()?.removeItem(`${NAME} ${name}`);
  else put(`${NAME} ${name}`, text);
}

/**
 * @param {Parked} parked
 * @returns {boolean} whether the next start will find it
 */
export function park(parked) {
  const size = Object.values(parked.owed).reduce((sum, text) => sum + (text?.length ?? 0), 0);
  if (size > MOST_CHARACTERS || !put(own, JSON.stringify(parked))) return false;
  held = held.filter((place) => place !== own);
  clearParked();
  held = [own];
  return true;
}

export function clearParked() {
  for (const place of held.splice(0)) local()?.removeItem(place);
}

/**
 * What other pages have parked. Of two that changed one record, the second waits for the next
 * start, where it clashes with the first as another tab's would.
 * @returns {Parked}
 */
export function takeParked() {
  const all = { owed: {}, expected: {} };
  for (const place of Object.keys(local() ?? {}).filter((key) => key.startsWith(PARKED))) {
    try {
      const { owed, expected } = JSON.parse(String(localStorage.getItem(place)));
      if (Object.keys(owed).some((key) => key in all.owed)) continue;
      Object.assign(all.owed, owed);
      Object.assign(all.expected, expected);
      held.push(place);
    } catch {
      // A damaged one stays where it is, and must not stop the start.
    }
  }
  return all;
}
