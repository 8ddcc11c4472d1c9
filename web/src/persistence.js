// Whether the browser will keep what is stored. `<html data-storage>` says what it has promised.

/** @param {Promise<boolean> | undefined} answer */
async function note(answer) {
  const persisted = await answer?.catch(() => false);
  document.documentElement.dataset.storage = persisted ? "persistent" : "clearable";
}

note(navigator.storage?.persisted?.());

export const requestPersistence = () => note(navigator.storage?.persist?.());

const agent = navigator.userAgent;
const safari = /iP(hone|ad|od)|Macintosh.* Version\/.* Safari/.test(agent);
const onHomeScreen = Reflect.get(navigator, "standalone") === true;
const installed =
  onHomeScreen || matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;

/** Whether this is an app installed on an iPad, an iPhone or a Mac, and run by WebKit. */
export const appleApp = onHomeScreen || (safari && installed);

/** Safari, and every browser on an iPhone, clears a site unused for a week, but not an app. */
export const forgetful = safari && !installed;
