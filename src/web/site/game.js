// The C++ game, as exports.cpp offers it, and the loop that runs it.

export class Game {
  #program;
  #afterwards;
  #failed;
  #timer = 0;
  #animation = 0;
  #stopped = false;

  /**
   * @param {Program} program
   * @param {() => void} afterwards runs each time the game may have changed its files or its music
   * @param {(cause: unknown) => void} failed runs if the game breaks, after which it is stopped
   */
  constructor(program, afterwards, failed) {
    this.#program = program;
    this.#afterwards = [afterwards];
    this.#failed = failed;
  }

  /**
   * Calls `game_<name>`, and asks for a frame to show what came of it.
   * @param {string} name
   * @param {...(string | number | boolean)} values
   */
  send(name, ...values) {
    if (this.#stopped) return 0;
    const result = this.#call(name, values);
    this.#afterCall();
    this.#wake();
    return result;
  }

  /**
   * Calls a `game_<name>` that changes nothing on the screen.
   * @param {string} name
   * @param {...number} values
   */
  ask(name, ...values) {
    return this.#stopped ? 0 : this.#call(name, values);
  }

  /** Shows a frame now, then sleeps until the game next needs one. */
  frame() {
    if (this.#stopped) return;
    cancelAnimationFrame(this.#animation);
    clearTimeout(this.#timer);
    this.#animation = 0;
    const wait = this.#call("frame", []);
    this.#afterCall();
    if (wait === 0) this.#wake();
    if (wait > 0) this.#timer = setTimeout(() => this.#wake(), wait);
  }

  /** @param {() => void} listener runs whenever `afterwards` does */
  afterEachCall(listener) {
    this.#afterwards.push(listener);
  }

  stop() {
    this.#stopped = true;
  }

  /** A hidden page gets no animation frames, so there it costs nothing. */
  #wake() {
    this.#animation ||= requestAnimationFrame(() => this.frame());
  }

  #afterCall() {
    this.#call("update_view", []);
    for (const listener of this.#afterwards) listener();
  }

  /**
   * An error that comes out of the game has left it halfway through something. No other error on
   * the page can harm it, and extensions and some browsers add scripts that throw many.
   * @param {string} name
   * @param {unknown[]} values
   */
  #call(name, values) {
    const types = values.map((value) => (typeof value === "string" ? "string" : "number"));
    try {
      return this.#program.ccall(`game_${name}`, "number", types, values);
    } catch (error) {
      this.stop();
      this.#failed(error);
      throw error;
    }
  }
}
