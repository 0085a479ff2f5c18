// A web server of the tests' own, on loopback. The site is under a folder, as it often will be.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const root = join(import.meta.dirname, "../..");
export const site = process.env.SERPIENTE_SITE ?? join(root, "dist/web");

const types = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

export class Server {
  /** For each folder of the server, the one on the disk that it serves. */
  folders = { "/game/": site };
  /** More headers for every file. */
  headers = {};
  /** The name and the bytes of each file that has been sent. */
  sent = [];
  #server = createServer((request, response) => this.#answer(request, response));

  /** With a test, it stops when that ends. */
  static async start(test) {
    const made = new Server();
    await once(made.#server.listen(0, "127.0.0.1"), "listening");
    made.origin = `http://127.0.0.1:${made.#server.address().port}`;
    made.address = `${made.origin}/game/`;
    test?.after(() => made.stop());
    return made;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer({ url }, response) {
    const [, folder, file] = new URL(url, this.origin).pathname.match(/(.*\/)(.*)/);
    const name = file || "index.html";
    const source = this.folders[folder];
    const body = source && (await readFile(join(source, name)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    this.sent.push({ name, body });
    const type = types[extname(name)] ?? "text/plain";
    response.writeHead(200, { "content-type": type, ...this.headers }).end(body);
  }
}
