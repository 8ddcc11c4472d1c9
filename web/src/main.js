// Opens the app: shows the static pages, starts Python, and from then on does as Python replies.

import { Display, include } from "./display.js";
import { holdEdit } from "./dom/edits.js";
import { table } from "./dom/table.js";
import { download, readChosen } from "./files.js";
import { askToKeep, forgetful } from "./lasting.js";
import { followAddress, forgetParameter, go, rememberGame, withPlace } from "./navigation.js";
import { keepOffline, whenSaved } from "./offline.js";
import { openSound } from "./painter/sound.js";
import { openStudio } from "./painter/studio.js";
import { fontsLoaded } from "./painter/text.js";
import { startPython } from "./python.js";
import { answered, faultNotice, followFaults, noteFault } from "./recovery.js";
import { findStill, followStills } from "./stills.js";
import { followOtherTabs, readArchive, readIndex, readRecords, writeRecords } from "./storage.js";

/**
 * What engine/truhla/app/worker.py answers to each message.
 * @typedef {object} Reply
 * @property {Record<string, string | null>} store
 * @property {import("./dom/tree.js").Tree | null} screen
 * @property {string} language
 * @property {boolean} sound
 * @property {number} pace
 * @property {import("./painter/frame.js").TableFrame} [frame]
 * @property {boolean} [again] a bot wants another slice of time
 * @property {{ address: string, replace: boolean }} [go]
 * @property {string} [game] the id of the game that is open
 * @property {string} [read] how the keys begin whose records Python wants
 * @property {{ prefix: string, count: boolean }} [index] likewise, for only their keys or number
 * @property {boolean} [persist] the browser should be asked never to clear the records
 * @property {import("./stills.js").Still} [still]
 * @property {string} [forget] a parameter to drop from the address
 * @property {{ name: string, text: string }} [download]
 */

const LANGUAGES = ["cs", "en"];
/** How long `data-ready` waits for the offline copy, which is usually there by then. */
const SAVING_MS = 10_000;

const html = document.documentElement;
const query = Object.fromEntries(new URLSearchParams(location.search));
// Slovak readers are at home in Czech.
const wished = navigator.languages.map((it) => it.split("-")[0].replace("sk", "cs"));
const browserLanguage = wished.find((it) => LANGUAGES.includes(it)) ?? "en";

/** @type {import("./python.js").Python | null} */
let python = null;
let broken = false;
let conversation = Promise.resolve();

const display = new Display(/** @type {HTMLElement} */ (document.getElementById("app")), {
  language: browserLanguage,
  instant: query.speed === "instant",
  send,
  command({ command, archive }, control) {
    if (control.type === "range") return slide(command, control);
    const plain = control.type === "checkbox" ? control.checked : control.value;
    const value = control.type === "file" ? readChosen(control) : plain;
    control.toggleAttribute("data-busy", archive);
    sendFrom(control, async () => {
      const records = archive ? await readArchive() : undefined;
      return { type: "do", command, value: await value, records };
    });
    conversation.then(() => control.removeAttribute("data-busy"));
  },
});

/** Whether a slider's message is waiting its turn. */
let sliding = false;

/**
 * A slider moves faster than Python draws, so the places that it has left are not sent.
 * @param {unknown[]} command
 * @param {HTMLInputElement} slider
 */
function slide(command, slider) {
  if (sliding) return;
  sliding = true;
  conversation.then(() => {
    sliding = false;
  });
  sendFrom(slider, async () => ({ type: "do", command, value: slider.value }));
}

/**
 * The control stays as it was set until its message has its turn, or is dropped.
 * @param {HTMLInputElement} control
 * @param {() => Promise<object>} message
 */
function sendFrom(control, message) {
  conversation.then(holdEdit(control));
  send(message);
}

/**
 * Messages go one at a time, and each reply is stored and shown before the next is sent.
 * @param {object | (() => Promise<object | null>)} message
 */
function send(message) {
  const asked = python;
  conversation = conversation
    .then(async () => {
      if (!asked || asked !== python) return;
      const fields = typeof message === "function" ? await message() : message;
      if (!fields) return;
      const clock = { now: Date.now(), utcOffset: -new Date().getTimezoneOffset() };
      await obey(await answered(asked, { ...fields, ...clock }));
    })
    .catch((error) => (asked === python ? recover(error) : undefined));
}

/** @param {Reply} reply */
async function obey(reply) {
  const stored = await writeRecords(reply.store);
  if (reply.game) rememberGame(reply.game);
  if (reply.screen) await display.show(reply.screen, reply.language);
  display.overlay(stored ? faultNotice() : include("shell", "unsaved"));
  followStills(reply, send);
  if (reply.frame) table.board?.show(reply.frame, reply.pace, reply.sound);
  if (reply.again) table.board?.tick();
  const prefix = reply.read;
  if (prefix) send(async () => ({ type: "read", prefix, records: await readArchive(prefix) }));
  const index = reply.index;
  if (index) send(async () => ({ type: "index", ...index, found: await readIndex(index) }));
  if (reply.download) download(reply.download);
  if (reply.persist) askToKeep();
  if (reply.forget) forgetParameter(reply.forget);
  if (reply.go) go(reply.go.address, reply.go.replace);
}

/**
 * After a fault, starts again from what is stored. Messages that were waiting are dropped.
 * @param {Error} error
 */
async function recover(error) {
  if (!python) return;
  python.stop();
  python = null;
  conversation = Promise.resolve();
  try {
    const records = await readRecords();
    await noteFault(error, records);
    await showStatic(undefined, records);
    await begin(startPython(progress, recover), records);
  } catch (failure) {
    await fail(/** @type {Error} */ (failure));
  }
}

/** @param {Error & { reason?: string }} error */
async function fail(error) {
  broken = true;
  const known = ["unsupported", "download", "stuck"].find((it) => it === error.reason);
  display.overlay(null);
  // If even this page cannot be fetched, index.html's own message is still there.
  await display.show(include("shell", known ?? "crash", String(error.message))).catch(() => {});
}

/**
 * @param {string} [language]
 * @param {Record<string, string>} [records]
 */
async function showStatic(language, records) {
  const [kind, tile] = location.hash.replace(/^#\/?/, "").split("/");
  const catalogue = include("shell", "catalogue");
  const part = { game: "setup", rules: "rules" }[kind];
  const page = part && /^[a-z0-9-]+$/.test(tile) && tile !== "shell" && include(tile, part);
  const still = kind === "play" && records && (await findStill(tile, records));
  const screen = page || still || (kind ? include("shell", "waiting") : catalogue);
  await display.show(screen, language).catch(() => display.show(catalogue, language));
}

/** @param {Record<string, string>} records */
function firstLanguage(records) {
  const stored = /"language":"(\w+)"/.exec(records.settings)?.[1];
  return [query.lang, stored].find((it) => it && LANGUAGES.includes(it)) ?? browserLanguage;
}

/** @param {number} value */
function progress(value) {
  if (!broken) display.overlay(include("shell", "starting", ["progress", { value }]));
}

/**
 * @param {Promise<import("./python.js").Python>} starting
 * @param {Record<string, string>} records
 */
async function begin(starting, records) {
  [python] = await Promise.all([starting, fontsLoaded()]);
  send(withPlace({ type: "open", records, query, browserLanguage, forgetful }));
  conversation.then(() => followOtherTabs(send)); // A table asks for its first frame before that.
}

/** A table gets its first frame only after it has been measured. */
async function tableLaid() {
  while (table.board && !table.board.root.dataset.actions) await new Promise(requestAnimationFrame);
}

async function open() {
  followFaults(() => display.overlay(null));
  const records = await readRecords();
  followAddress(() => {
    if (broken) location.reload();
    else if (python) send(withPlace({ type: "route" }));
    else showStatic().catch(fail);
  });
  progress(0);
  await showStatic(firstLanguage(records), records);
  const starting = startPython(progress, recover);
  keepOffline((state) => {
    html.dataset.offline = state;
  });
  await begin(starting, records);
  await conversation;
  const settled = Promise.all([whenSaved(), tableLaid().then(openStudio).then(openSound)]);
  await Promise.race([settled, new Promise((resolve) => setTimeout(resolve, SAVING_MS))]);
  if (!broken) html.dataset.ready = "";
}

open().catch(fail);
