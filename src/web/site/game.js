// The C++ game, as exports.cpp offers it, and the loop that runs it.

/** From app/input.hpp. */
export const Action = { up: 1, right: 2, down: 3, left: 4, back: 6 };

export class Game {
  #program;
  #afterwards;
  #timer = 0;
  #animation = 0;
  #stopped = false;

  /**
   * @param {import("./serpiente.js").Program} program
   * @param {() => void} afterwards runs each time the game may have changed its files
   */
  constructor(program, afterwards) {
    this.#program = program;
    this.#afterwards = afterwards;
  }

  /**
   * Calls `game_<name>`, and asks for a frame to show what came of it.
   * @param {string} name
   * @param {...(string | number | boolean)} values
   */
  send(name, ...values) {
    if (this.#stopped) return 0;
    const result = this.#call(name, values);
    this.#settle();
    this.#wake();
    return result;
  }

  /** Shows a frame now, then sleeps until the game next needs one. */
  frame() {
    if (this.#stopped) return;
    cancelAnimationFrame(this.#animation);
    clearTimeout(this.#timer);
    this.#animation = 0;
    const wait = this.#call("frame", []);
    this.#settle();
    if (wait === 0) this.#wake();
    if (wait > 0) this.#timer = setTimeout(() => this.#wake(), wait);
  }

  stop() {
    this.#stopped = true;
  }

  /** A hidden page gets no animation frames, so there it costs nothing. */
  #wake() {
    this.#animation ||= requestAnimationFrame(() => this.frame());
  }

  #settle() {
    this.#call("update_view", []);
    this.#afterwards();
  }

  /** @param {string} name @param {unknown[]} values */
  #call(name, values) {
    const types = values.map((value) => (typeof value === "string" ? "string" : "number"));
    return this.#program.ccall(`game_${name}`, "number", types, values);
  }
}
