// Opens the app: shows the static pages, starts Python, and from then on does as Python replies.

import { LANGUAGES } from "site:facts";
import { stayAwake } from "./awake.js";
import { Display, include } from "./display.js";
import { holdEdit } from "./dom/edits.js";
import { table } from "./dom/table.js";
import { inBase64, saveFile } from "./files.js";
import { followAddress, forgetParameter, go, rememberGame, withPlace } from "./navigation.js";
import {
  addNotice,
  clearOnNavigation,
  followNotices,
  noticeToShow,
  noticeTree,
  onButton,
  removeNotice,
} from "./notices.js";
import { keepOffline, whenSaved } from "./offline.js";
import { startPaintWorker } from "./painter/paint-client.js";
import { askForMotion } from "./painter/shaking.js";
import { openSound, play } from "./painter/sound.js";
import { fontsLoaded } from "./painter/text.js";
import { forgetful, requestPersistence } from "./persistence.js";
import { findPreview, followPreviews } from "./previews.js";
import { startPython } from "./python.js";
import { callPython, noteFault } from "./recovery.js";
import {
  followOtherTabs,
  readArchive,
  readIndex,
  readRecords,
  recordsInMemory,
  safeToReload,
  storageFault,
  writeRecords,
} from "./storage.js";
import { noteStorageWorks, reloadIfStorageDied, restoreNotices } from "./storage-reload.js";

/**
 * What engine/truhla/app/worker.py answers to each message.
 * @typedef {object} Reply
 * @property {Record<string, string | null>} store
 * @property {import("./dom/tree.js").Tree | null} screen
 * @property {string} language
 * @property {boolean} sound
 * @property {boolean} shake
 * @property {number} pace
 * @property {boolean} [skips] a tap skips the robots' turns
 * @property {import("./painter/frame.js").TableFrame} [frame]
 * @property {boolean} [again] a bot wants another slice of time
 * @property {{ address: string, replace: boolean }} [go]
 * @property {string} [game] the id of the game that is open
 * @property {string} [read] how the keys begin whose records Python wants
 * @property {{ prefix: string, count: boolean }} [index] likewise, for only their keys or number
 * @property {boolean} [persist] the browser should be asked never to clear the records
 * @property {import("./previews.js").Preview} [preview]
 * @property {string} [forget] a parameter to drop from the address
 * @property {{ name: string, text: string }} [download]
 * @property {import("./phones/links.js").Order[]} [links]
 */

/** How long `data-ready` waits for the offline copy, which is usually there by then. */
const SAVING_MS = 10_000;

const html = document.documentElement;
const build = new URL(import.meta.url).pathname.split("/").pop();
const query = Object.fromEntries(new URLSearchParams(location.search));
// Slovak readers are at home in Czech.
const wished = navigator.languages
  .map((it) => it.split("-")[0])
  .flatMap((it) => (it === "sk" ? [it, "cs"] : it));
const browserLanguage = wished.find((it) => LANGUAGES.includes(it)) ?? "en";

/** @type {import("./python.js").Python | null} */
let python = null;
let broken = false;
let messageQueue = Promise.resolve();
/** @type {import("./phones/links.js").Links | undefined} */
let links;

const display = new Display(/** @type {HTMLElement} */ (document.getElementById("app")), {
  language: browserLanguage,
  instant: query.speed === "instant",
  send,
  command({ command, archive }, control) {
    if (control.type === "range") return slide(command, control);
    if (control.checked && control.hasAttribute("data-asks-motion")) {
      const answer = askForMotion();
      return sendFrom(control, async () => ({ type: "do", command, value: await answer }));
    }
    const file = control.files?.[0];
    if (control.type === "file" && !file) return;
    const value = control.type === "checkbox" ? control.checked : control.value;
    control.toggleAttribute("data-busy", archive || Boolean(file));
    sendFrom(control, async () => {
      const message = { type: "do", command, value };
      if (!archive && !file) return message;
      removeNotice("no-backup", "not-done", "bad-file");
      const most = Number(control.dataset.most);
      return file ? withFile(message, file, most, archive) : withArchive(message);
    });
    messageQueue.then(() => {
      control.removeAttribute("data-busy");
      if (file) control.value = ""; // Or choosing the same file again would not be a change.
    });
  },
});

/**
 * Python must never take a failed read for an empty one, so it gets no message, and people are told.
 * @param {import("./notices.js").Notice} notice
 */
const dropped = (notice) => () => {
  addNotice(notice);
  return null;
};

/** @param {{ command: unknown[] }} message */
function withArchive(message) {
  const failed = dropped(message.command[0] === "backup" ? "no-backup" : "not-done");
  return readArchive().then((records) => ({ ...message, records }), failed);
}

/**
 * @param {{ command: unknown[] }} message
 * @param {File} file
 * @param {number} most bytes. A larger file is not read, and Python gets null for it.
 * @param {boolean} archive whether all that is stored goes along
 */
async function withFile(message, file, most, archive) {
  if (file.size > most) return { ...message, value: null, records: {} };
  const value = await inBase64(file).catch(dropped("bad-file"));
  if (value === null) return null;
  const whole = { ...message, value, name: file.name };
  return archive ? withArchive(whole) : whole;
}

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
  messageQueue.then(() => {
    sliding = false;
  });
  sendFrom(slider, async () => ({ type: "do", command, value: slider.value }));
}

/**
 * The control stays as it was set until its message has its turn, or is dropped.
 * @param {HTMLInputElement} control
 * @param {() => Promise<object | null>} message
 */
function sendFrom(control, message) {
  messageQueue.then(holdEdit(control));
  send(message);
}

/**
 * Messages go one at a time, and each reply is stored and shown before the next is sent.
 * @param {object | (() => Promise<object | null>)} message
 */
function send(message) {
  const asked = python;
  messageQueue = messageQueue
    .then(async () => {
      if (!asked || asked !== python) return;
      const reply = await prepared(message).then((fields) => fields && callPython(asked, fields));
      if (reply) await applyReply(reply);
      await reloadIfStorageDied();
      if (!reply) await showNotice();
    })
    .catch((error) => (asked === python ? recover(error) : undefined));
}

/** @param {object | (() => Promise<object | null>)} message */
async function prepared(message) {
  const fields = typeof message === "function" ? await message() : message;
  return fields && { ...fields, now: Date.now(), utcOffset: -new Date().getTimezoneOffset() };
}

function dueNotice() {
  const wrong = storageFault();
  return noticeToShow(wrong === "unreachable" && !safeToReload() ? "unkept" : wrong);
}

async function showNotice() {
  const due = dueNotice();
  const tree = due ? await noticeTree(display.wiring.language, due) : null;
  if (python && due === dueNotice()) display.overlay(tree);
}

/** Loaded only for playing on phones. */
async function openLinks() {
  const { Links } = await import("./phones/links.js");
  /** @param {object} event */
  const report = (event) => {
    send({ type: "link", ...event });
    return messageQueue;
  };
  return new Links({ report, stayAwake, chime: () => play([[0, "good"]], 1) });
}

/** @param {Reply} reply */
async function applyReply(reply) {
  await writeRecords(reply.store);
  if (Object.keys(reply.store).length) noteStorageWorks();
  if (reply.links) {
    links ??= await openLinks();
    for (const order of reply.links) links.obey(order);
  }
  if (reply.game) rememberGame(reply.game);
  if (reply.screen) await display.show(reply.screen, reply.language);
  await showNotice();
  followPreviews(reply, send);
  if (reply.frame) table.board?.show(reply.frame, reply);
  if (reply.again) table.board?.tick();
  const { read: prefix, index } = reply;
  const unread = dropped("unread");
  if (prefix) {
    send(() => readArchive(prefix).then((records) => ({ type: "read", prefix, records }), unread));
  }
  if (index) {
    send(() => readIndex(index).then((found) => ({ type: "index", ...index, found }), unread));
  }
  if (reply.download) saveFile(reply.download);
  if (reply.persist) requestPersistence();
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
  links?.close();
  links = undefined;
  messageQueue = Promise.resolve();
  try {
    const records = await readRecords().catch(recordsInMemory);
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
  const preview = kind === "play" && records && (await findPreview(tile, records));
  const screen = page || preview || (kind ? include("shell", "waiting") : catalogue);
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
  send(withPlace({ type: "open", records, query, browserLanguage, forgetful, build }));
  messageQueue.then(() => followOtherTabs(send)); // A table asks for its first frame before that.
}

/** A table gets its first frame only after it has been measured. */
async function firstFrameShown() {
  while (table.board && !table.board.root.dataset.actions) await new Promise(requestAnimationFrame);
}

/** An empty catalogue would say that the games have gone, so people choose whether to go on. */
async function withoutStorage() {
  await reloadIfStorageDied();
  await display.show(include("shell", "unreadable"), firstLanguage(recordsInMemory()));
  await new Promise((resolve) => onButton("without", resolve));
  return recordsInMemory();
}

async function open() {
  restoreNotices();
  followNotices(showNotice);
  const records = await readRecords().catch(withoutStorage);
  followAddress(() => {
    clearOnNavigation();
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
  await messageQueue;
  const settled = Promise.all([
    whenSaved(),
    firstFrameShown().then(startPaintWorker).then(openSound),
  ]);
  await Promise.race([settled, new Promise((resolve) => setTimeout(resolve, SAVING_MS))]);
  if (!broken) html.dataset.ready = "";
}

open().catch(fail);
