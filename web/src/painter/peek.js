// When a secret, such as the dice under the cup, is in sight.

/** @import { Target } from "./frame.js" */

/** A finger must stay down this long, so that a tap shows nothing. */
const HOLD_MS = 350;
/** Not everyone can hold a key, and a screen reader cannot, so these get at least this long. */
const GLANCE_MS = 1200;

export class Peek {
  #timer = 0;
  #until = 0;

  /** @param {(target: Target | null) => void} reveal shows that target's secret, or none */
  constructor(reveal) {
    this.reveal = reveal;
  }

  /**
   * @param {Target} target
   * @param {PointerEvent} event
   */
  press(target, event) {
    // The press that a screen reader makes up has no size, or no pressure.
    if (!event.width || (event.pointerType === "mouse" && !event.pressure))
      return this.show(target);
    this.forget();
    this.#timer = setTimeout(() => this.reveal(target), HOLD_MS);
  }

  /**
   * For a key or a screen reader.
   * @param {Target} target
   */
  show(target) {
    this.forget();
    this.#until = performance.now() + GLANCE_MS;
    this.reveal(target);
  }

  end() {
    const left = this.#until - performance.now();
    this.forget();
    if (left > 0) this.#timer = setTimeout(() => this.reveal(null), left);
    else this.reveal(null);
  }

  /** Calls off whatever was about to be shown or hidden. */
  forget() {
    clearTimeout(this.#timer);
    this.#until = 0;
  }
}
