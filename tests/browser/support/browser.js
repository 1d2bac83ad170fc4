// One Chromium for each test file, and a fresh profile for each person.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";

/** Only ever reached by a test that fails. */
const PATIENCE_MS = 30_000;

const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
assert.ok(executablePath, "The browser tests need `chromium` on the PATH");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

/** The test `t` fails if a script throws in this page, or the content security policy refuses anything. */
export async function openPage(t, server, options = {}) {
  const context = await browser.newContext({ baseURL: server.origin, locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const [page, errors] = [await context.newPage(), []];
  page.on("pageerror", (error) => errors.push(`${page.url()}: ${error.message}`));
  page.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) errors.push(`${page.url()}: ${message.text()}`);
  });
  // Not thrown in the hook itself, which would keep the later ones from cleaning up.
  t.after(async () => {
    await context.close();
    t.after(() => assert.deepEqual(errors, []));
  });
  return page;
}

/** Asks until `check` gives something truthy, and returns that. */
export async function until(what, check) {
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await pause(25)) {
    const result = await check();
    if (result) return result;
  }
  assert.fail(`Gave up waiting until ${what}`);
}

/** The same, while seconds pass quickly on a page whose clock has been installed. */
export function hurryUntil(page, what, check) {
  return until(what, async () => {
    await page.clock.fastForward(1000);
    return check();
  });
}
