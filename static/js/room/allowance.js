// How many questions may be asked before the player needs their answers. It is half of what a connection may send, so
// that the player's own commands are never refused on their account.

const AT_ONCE = 100;
const A_MINUTE = 1500;

export class Allowance {
  #left = AT_ONCE;
  #counted = performance.now();

  /** Whether one more may be asked, which is then counted. */
  take() {
    const now = performance.now();
    this.#left = Math.min(AT_ONCE, this.#left + ((now - this.#counted) * A_MINUTE) / 60_000);
    this.#counted = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
