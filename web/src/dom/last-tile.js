// Brings someone who only looked at a game back to its tile, and not to the catalogue's top.

/** The address of the tile that was opened last. */
let opened = "";

addEventListener("click", ({ target }) => {
  const tile = target instanceof Element && target.closest(".catalogue a.tile");
  if (tile) opened = tile.getAttribute("href") ?? "";
});

/**
 * Scrolls a screen that has just appeared. After a game the catalogue starts at the top again,
 * where the games in progress are.
 * @param {HTMLElement} root
 */
export function scrollToStart(root) {
  scrollTo(0, 0);
  const tile = opened ? root.querySelector(`.catalogue a[href="${opened}"]`) : null;
  if (root.querySelector(".catalogue, div.board")) opened = "";
  if (!tile) return;
  const { bottom, right } = tile.getBoundingClientRect();
  if (bottom > innerHeight || right > innerWidth) {
    tile.scrollIntoView({ block: "center", inline: "center" });
  }
}
