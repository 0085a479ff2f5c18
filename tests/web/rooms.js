// A `serpiente serve`, and the programs that stand beside it. All of them are on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { root, site } from "./server.js";

const program = process.env.SERPIENTE_PROGRAM;
const firstLine = async (stream) => (await once(createInterface(stream), "line"))[0];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Rooms {
  static async serve(test) {
    const rooms = new Rooms(test);
    const server = rooms.#launch(program, "serve", "--listen", "127.0.0.1:0", "--site", site);
    rooms.address = await firstLine(server.stdout);
    return rooms;
  }

  constructor(test) {
    this.test = test;
    this.home = mkdtempSync(join(tmpdir(), "serpiente-"));
    this.certificate = join(this.home, "snake.crt");
    test.after(() => rmSync(this.home, { recursive: true, force: true }));
  }

  #launch(command, ...words) {
    const env = { ...process.env, HOME: this.home, SSL_CERT_FILE: this.certificate };
    const child = spawn(command, words, { cwd: this.home, env });
    this.test.after(() => child.kill());
    return child;
  }

  /** The server's address at the end of a slow network. */
  farAddress() {
    const proxy = join(root, "tests/online/delaying_proxy.py");
    return firstLine(this.#launch("python3", proxy, this.address).stdout);
  }

  /** Its address behind nginx, which is set up as the manual says. */
  async secureAddress() {
    const make = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout snake.key -out";
    execFileSync("openssl", [...make.split(" "), this.certificate], {
      cwd: this.home,
      stdio: "ignore",
    });
    const port = await freePort();
    const advice = readFileSync(join(root, "docs/online.md"), "utf8")
      .match(/```nginx\n([^`]*)```/)[1]
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replaceAll("/etc/ssl", this.home)
      .replace("http://127.0.0.1:7373", this.address);
    const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    writeFileSync(
      join(this.home, "nginx.conf"),
      `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
       ${process.getuid() === 0 ? "user root;" : ""}
       http { access_log off; ${folders.map((one) => `${one}_temp_path ${one};`).join(" ")}
       ${advice} }`,
    );
    const nginx = this.#launch("nginx", "-p", this.home, "-e", "stderr", "-c", "nginx.conf");
    assert.match(await firstLine(nginx.stderr), /\[notice\]/); // By then it listens.
    return `https://localhost:${port}/snake`;
  }

  /** Resolves once the bot is in the room. Its `recording` resolves when its round is over. */
  async seatBot(link, ...options) {
    const file = join(this.home, "bot.replay");
    const bot = this.#launch(program, "join", link, "--bot", "hard", "--record", file, ...options);
    const output = text(bot.stdout);
    assert.match(await firstLine(bot.stderr), /waiting for the others/);
    return { file, recording: output.then(() => readFileSync(file, "utf8")) };
  }
}
