// This tab's copy of the stored records. Only Python knows what they mean.
//
// A record is only written over if it is still as this tab last saw it, so no tab undoes another.
// A write that fails is "owed": it is kept and tried again. A read that fails rejects.

import { answers, ask, beginning, isEmpty, LOST, NAME, recordsIn, writeIf } from "./database.js";
import { addNotice } from "./notices.js";
import { clearParked, forbidden, note, noted, park, takeParked } from "./pending-writes.js";

/** @import { Records, Writes } from "./database.js" */

/** The key prefixes of the archive: records that pile up for years, read only on request. */
const ARCHIVE = "finish";
const FINISHED = "finished/";
/** How browsers say that a site may store nothing. */
const REFUSALS = ["SecurityError", "ReferenceError"];
const RETRY_MS = 2000;
/** How many finished games are watched, to tell whether a wipe has cost any. */
const SAMPLE = 10;

const tabs = new BroadcastChannel(NAME);

const inherited = takeParked();
/** @type {Records} the store as this tab last saw it, without the archive */
let seen = applied({}, inherited.expected);
/** The writes that have failed, and are to be tried again. */
let owed = inherited.owed;
/** Whether a reload would find all that is owed. */
let parked = true;
let failedAt = -Infinity;
let readable = true;
/** Whether the store is known to have nothing in it, so that there is nothing to fail to read. */
let blank = false;
/** Made anew whenever an empty store is filled, so that other tabs can tell that it was wiped. */
let mark = noted("mark");
/** @type {Set<string>} the keys of that sample */
let someFinished = new Set();
/** @type {Records} what a wipe took, until Python has heard of it */
let wiped = {};
/** The keys of records made while the store was out of reach, until Python has heard of them. */
const late = new Set(Object.keys(owed).filter((key) => inherited.expected[key] === null));
let catchUp = () => {};

/** @param {string} key */
const isCurrent = (key) => !key.startsWith(ARCHIVE);

/** @param {string} key of a finished game, or of its outcome */
const playingKey = (key) => `playing/${key.split("/")[1]}`;

/**
 * Changes the records in place, as they may be the whole archive.
 * @param {Records} records
 * @param {Writes} writes
 * @param {(key: string) => boolean} wanted
 */
function applied(records, writes, wanted = () => true) {
  for (const [key, text] of Object.entries(writes)) {
    if (text === null) delete records[key];
    else if (wanted(key)) records[key] = text;
  }
  return records;
}

/** What Python starts from: all but the archive, as it stands once nothing is owed. */
export const recordsInMemory = () => applied({ ...seen }, owed, isCurrent);

/** What the store should hold now under the keys that are owed. */
function expected() {
  const keys = Object.keys(owed).filter(isCurrent);
  return Object.fromEntries(keys.map((key) => [key, seen[key] ?? null]));
}

const nothingStored = () => blank && !noted("mark");

/** @param {boolean} empty */
function noteContents(empty) {
  blank = empty;
  if (empty) note("mark", null);
  else if (!noted("mark")) note("mark", `${Math.random()}`);
  mark = noted("mark");
  note("finished", someFinished.size ? "yes" : null);
}

/** Reads all but the archive. If the store was wiped, what this tab has in memory is owed to it. */
async function readStore() {
  const [before, after, finished] = await Promise.all([
    recordsIn(IDBKeyRange.bound("", ARCHIVE)),
    recordsIn(IDBKeyRange.lowerBound(`${ARCHIVE}\uffff`)),
    ask((records) => records.getAllKeys(beginning(FINISHED), SAMPLE)),
  ]).catch((failure) => {
    readable = false;
    throw failure;
  });
  const stored = { ...before, ...after };
  const empty = !Object.keys(stored).length && !finished.length;
  if (empty || noted("mark") !== mark) refillAfterWipe(stored, finished);
  // A write may have been made without this tab hearing so, or by another that found it parked.
  for (const key of Object.keys(owed).filter(isCurrent)) {
    if (owed[key] !== (stored[key] ?? null)) continue;
    applied(seen, { [key]: owed[key] });
    delete owed[key];
  }
  someFinished = new Set(finished);
  noteContents(empty);
  readable = true;
  return stored;
}

/**
 * Queues what this tab has in memory for a wiped store, and reports any finished games lost.
 * @param {Records} stored
 * @param {string[]} finished the first keys of the finished games that it holds
 */
function refillAfterWipe(stored, finished) {
  // A game whose result is still on show is in memory, and Python stores it again.
  const isGone = (/** @type {string} */ key) => !(playingKey(key) in seen);
  const watched = [...someFinished].filter(isGone);
  const had = someFinished.size ? watched.length : !finished.length && noted("finished");
  if (had && !watched.some((key) => finished.includes(key))) addNotice("wiped");
  for (const key of Object.keys(seen).filter((it) => !(it in stored))) {
    if (!(key in owed) && seen[key] !== LOST) owed[key] = seen[key];
    wiped[key] = seen[key];
    delete seen[key];
  }
}

/** Like `recordsInMemory`, after reading the store. */
export async function readRecords() {
  try {
    const stored = await readStore();
    // What is owed keeps its old expectation, so that a clash is still noticed.
    seen = applied(stored, expected());
  } catch (failure) {
    blank ||= forbidden() || REFUSALS.includes(/** @type {Error} */ (failure)?.name);
    if (!nothingStored()) throw failure;
  }
  return recordsInMemory();
}

/**
 * @template T
 * @param {() => Promise<T>} reading
 * @param {T} nothing what it comes to in a browser that has never stored anything
 */
async function read(reading, nothing) {
  try {
    const found = await reading();
    if (noted("mark") === mark && (blank || !(await isEmpty()))) return found;
    await readStore();
    catchUp();
    return await reading();
  } catch (failure) {
    if (nothingStored()) return nothing;
    readable &&= await answers();
    throw failure;
  }
}

/** The records whose keys begin so, with any that are still owed. */
export async function readArchive(prefix = "") {
  const stored = await read(() => recordsIn(beginning(prefix)), {});
  return applied(stored, owed, (key) => key.startsWith(prefix));
}

/**
 * The keys that begin with a prefix, or just their number.
 * @param {{ prefix: string, count: boolean }} wanted
 * @returns {Promise<string[] | number>}
 */
export async function readIndex({ prefix, count }) {
  const owing = () => Object.keys(owed).filter((key) => key.startsWith(prefix));
  if (count && !owing().length) return read(() => ask((it) => it.count(beginning(prefix))), 0);
  const stored = await read(() => ask((it) => it.getAllKeys(beginning(prefix))), []);
  const keys = [...new Set([...stored, ...owing()])].filter((key) => owed[key] !== null);
  return count ? keys.length : keys.sort();
}

/**
 * All or nothing. If it fails, these are parked, and a later write tries them again.
 * @param {Writes} writes
 */
export async function writeRecords(writes) {
  const fresh = Object.keys(writes).length > 0;
  Object.assign(owed, writes);
  if (Object.keys(owed).length) {
    if (!fresh && performance.now() < failedAt + RETRY_MS) return;
    if (!(await writeOwed())) {
      const before = expected();
      for (const key in before) if (before[key] === null) late.add(key);
      parked = park({ owed, expected: before });
      return;
    }
  }
  failedAt = -Infinity;
  clearParked();
}

/** @returns {Promise<boolean>} whether it is written */
async function writeOwed() {
  try {
    const written = noted("mark") === mark && (await writeIf(owed, expected(), blank));
    // Another tab has got in first, or the store was wiped. Python hears of it, and replies.
    if (!written || !readable) catchUp();
    if (!written) return false;
  } catch {
    failedAt = performance.now();
    readable &&= await answers();
    return false;
  }
  applied(seen, owed, isCurrent);
  for (const [key, text] of Object.entries(owed)) {
    if (text === null) someFinished.delete(key);
    else if (key.startsWith(FINISHED) && someFinished.size < SAMPLE) someFinished.add(key);
  }
  owed = {};
  noteContents(!Object.keys(seen).length && !someFinished.size);
  tabs.postMessage(null);
  return true;
}

/**
 * What is wrong at present: the store cannot be read, or it only takes nothing new.
 * @returns {"unreachable" | "unsaved" | null}
 */
export function storageFault() {
  if (!readable && !nothingStored()) return "unreachable";
  return Number.isFinite(failedAt) ? "unsaved" : null;
}

/** Whether the page can be reloaded without losing anything. */
export const safeToReload = () => parked || !Object.keys(owed).length;

/** What other tabs have changed, as a message. Python settles what both tabs have changed. */
async function changes() {
  const stored = await readStore().catch(() => null); // `storageFault` says so.
  if (!stored) return null;
  const keys = Object.keys({ ...seen, ...stored }).filter((key) => seen[key] !== stored[key]);
  seen = stored;
  const clashes = keys.filter((key) => key in owed);
  for (const key of Object.keys(owed)) {
    // How a game ended here must not be written over how it ended there.
    if (clashes.includes(isCurrent(key) ? key : playingKey(key))) delete owed[key];
  }
  const records = Object.fromEntries(keys.map((key) => [key, seen[key] ?? null]));
  const news = keys.length || Object.keys(wiped).length || late.size;
  const message = news ? { type: "other-tab", records, clashes, wiped, late: [...late] } : null;
  wiped = {};
  late.clear();
  if (!message) await writeRecords({});
  return message;
}

/** @param {(message: () => Promise<object | null>) => void} send */
export function followOtherTabs(send) {
  catchUp = () => send(changes);
  const inSight = () => document.hidden || catchUp();
  tabs.onmessage = inSight;
  document.addEventListener("visibilitychange", inSight);
  catchUp();
}

addEventListener("beforeunload", (event) => {
  if (!safeToReload()) event.preventDefault();
});
