// What the board alone knows and the words beside it depend on.

/**
 * @typedef {object} BoardState
 * @property {number} settled the serial of the last frame whose motion is over
 * @property {string | null} peeked the id of the target that is held to see a secret
 */

/** @type {BoardState} */
export const boardState = { settled: 0, peeked: null };
/** @type {Set<() => void>} */
export const followers = new Set();

/** @param {Partial<BoardState>} changes */
export function changeBoardState(changes) {
  Object.assign(boardState, changes);
  for (const follow of followers) follow();
}
