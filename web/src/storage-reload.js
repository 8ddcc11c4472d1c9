// When WebKit's network process dies, as it may in the background, IndexedDB stays dead until the
// page is reloaded. An installed app has no button for that, so the page reloads itself, once.

import { answers, NAME } from "./database.js";
import { addNotice, notices } from "./notices.js";
import { safeToReload, storageFault } from "./storage.js";

/** Holds the notices that were on show, from the reload until storage is found to work. */
const RELOADED = `${NAME} reloaded`;

/** Whether a reload has been tried for the present failure, or could not be told from a loop. */
let tried = true;

/** Shows again what people were being told when the page reloaded itself. */
export function restoreNotices() {
  try {
    const carried = sessionStorage.getItem(RELOADED);
    tried = carried !== null;
    if (tried) sessionStorage.setItem(RELOADED, "[]");
    JSON.parse(carried ?? "[]").forEach(addNotice);
  } catch {
    // Without sessionStorage the page never reloads itself.
  }
}

document.addEventListener("visibilitychange", () => document.hidden && noteStorageWorks());

/** Once storage has been in use without trouble, a later failure gets a reload of its own. */
export function noteStorageWorks() {
  if (!tried || storageFault()) return;
  try {
    sessionStorage.removeItem(RELOADED);
    tried = false;
  } catch {
    // As above.
  }
}

/** Reloads the page if that may help and loses nothing, and then never resolves. */
export async function reloadIfStorageDied() {
  const canLoad = navigator.onLine || navigator.serviceWorker?.controller;
  if (tried || storageFault() !== "unreachable" || !safeToReload() || !canLoad) return;
  if (await answers()) return;
  try {
    // The screen reads again by itself what it could not.
    sessionStorage.setItem(RELOADED, JSON.stringify(notices().filter((it) => it !== "unread")));
  } catch {
    return;
  }
  location.reload();
  await new Promise(() => {});
}
