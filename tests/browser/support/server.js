// The program under test, with a database of its own in a temporary folder.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const BINARY = resolve(process.env.TICKWORLD_BINARY || join(process.env.CARGO_TARGET_DIR || "target", "debug/tickworld"));
const RULES = fileURLToPath(new URL("rules.toml", import.meta.url));
const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("TICKWORLD_"))),
  TICKWORLD_RATE_LIMITS: "off",
  TICKWORLD_BACKUP_DAYS: "0",
  TICKWORLD_LOG: "warn",
};

export const PROTECTION_TICKS = 8;

class Server {
  /** Runs a command beside the server, and returns what it printed. */
  async run(...args) {
    const { stdout } = await promisify(execFile)(BINARY, args.map(String), { cwd: this.folder, env: ENV });
    return stdout.trim();
  }

  /** Its first scheduled tick is about twelve hours away, so only the test moves it on. */
  async createRound(name, ...flags) {
    const schedule = `0 ${(new Date().getUTCHours() + 12) % 24} * * *`;
    const terms = ["--schedule", schedule, "--ruleset", RULES, "--ticks", 200, "--seed", 7];
    const bots = ["--bots", 10, "--placement", "together"];
    return Number(await this.run("round", "create", "--name", name, ...terms, ...bots, ...flags));
  }

  tick(round, count = 1) {
    return this.run("round", "tick", round, "--count", count);
  }

  async listen(settings) {
    const stdio = ["ignore", "pipe", "inherit"];
    this.process = spawn(BINARY, ["--listen", "127.0.0.1:0"], { cwd: this.folder, env: { ...ENV, ...settings }, stdio });
    this.exit = once(this.process, "exit");
    for await (const line of createInterface(this.process.stdout)) {
      this.setupLink = line.match(/http:\S+\/setup\/\w+/)?.[0];
      if (this.setupLink) break;
    }
    if (!this.setupLink) throw new Error(`${BINARY} ended without printing a set-up link`);
    this.process.stdout.resume();
    this.origin = new URL(this.setupLink).origin;
  }

  async stop() {
    this.process?.kill("SIGKILL");
    await this.exit;
    await rm(this.folder, { recursive: true, force: true });
  }
}

/** Serves one running round, `server.round`, until the test `t` is over. `settings` are variables. */
export async function startServer(t, settings = {}) {
  const server = new Server();
  server.folder = await mkdtemp(join(tmpdir(), "tickworld-browser-"));
  t.after(() => server.stop());
  // Made first, or the server would open its two default rounds.
  server.round = await server.createRound("Andromeda");
  await server.listen(settings);
  return server;
}
