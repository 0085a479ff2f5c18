/** Loads the game. Emscripten writes serpiente.js. */
export default function load(options: { browser: Browser }): Promise<Program>;
