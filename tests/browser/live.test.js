// The script on the server's own pages. The page's clock is fast-forwarded instead of waited for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hurryUntil, openPage, until } from "./support/browser.js";
import { startServer } from "./support/server.js";
import { becomePlayer, button, field, submit } from "./support/steps.js";

const HOUR = 3_600_000;

async function play(t, path) {
  const server = await startServer(t);
  const page = await openPage(t, server);
  await becomePlayer(page, server.round, "Ada");
  await page.clock.install({ time: new Date("1999-12-31T23:00Z") });
  await page.goto(`/rounds/${server.round}${path}`);
  assert.equal(await page.locator(".bar[data-round][data-tick]").count(), 1, "The bar names its round and tick");
  return { server, page };
}

async function nextTick(page, server) {
  await server.tick(server.round);
  await page.clock.fastForward(13 * HOUR);
  await hurryUntil(page, "the bar has the new tick", () => page.locator('.bar[data-tick="1"]').count());
  assert.match(await page.locator(".bar").innerText(), /Tick 1 of 200/);
}

test("turns and the countdown advance, whatever the device's clock says", async (t) => {
  const { page } = await play(t, "");
  const [turns, countdown] = [page.locator(".bar .turns [data-amount]"), page.locator(".bar [data-countdown]")];
  const hoursLeft = async () => Number((await countdown.innerText()).match(/^Next tick in (\d+) h/)[1]);
  const [turnsBefore, hoursBefore] = [Number(await turns.innerText()), await hoursLeft()];
  assert.ok(hoursBefore >= 10 && hoursBefore <= 12);

  // Each pair allows for a whole number that was about to change anyway.
  await page.clock.setSystemTime(new Date("2099-01-01T00:00Z"));
  await page.clock.runFor(1000);
  assert.ok([turnsBefore, turnsBefore + 1].includes(Number(await turns.innerText())));
  assert.ok([hoursBefore, hoursBefore - 1].includes(await hoursLeft()));

  await page.clock.fastForward(9 * HOUR);
  await until("turns have come in", async () => Number(await turns.innerText()) >= turnsBefore + 2);
  assert.ok([hoursBefore - 9, hoursBefore - 10].includes(await hoursLeft()));

  await page.clock.fastForward(4 * HOUR);
  await until("the tick is due", async () => (await countdown.innerText()) === (await countdown.getAttribute("data-due")));
});

test("a new tick updates the bar and keeps a half-filled form", async (t) => {
  const { server, page } = await play(t, "/prospect");
  await field(page, "turns").fill("17");
  await field(page, "turns").blur();
  assert.ok(await page.locator("#stale").isHidden());

  await nextTick(page, server);
  assert.equal(await field(page, "turns").inputValue(), "17");
  assert.ok(await page.locator("[aria-live] #stale a").isVisible());
  await submit(button(page, "Prospect"));
});

test("a new tick renews a page that is only being looked at", async (t) => {
  const { server, page } = await play(t, "");
  const main = await page.locator("main").elementHandle();
  await nextTick(page, server);
  assert.equal(await main.evaluate((element) => element.isConnected), false);
  assert.ok(await page.locator("#stale").isHidden());
});

test("a waiting page notices at its first look that the round has started", async (t) => {
  const server = await startServer(t);
  const round = await server.createRound("Lobby", "--lobby");
  const page = await openPage(t, server);
  await page.clock.install();
  await page.goto(`/rounds/${round}`);
  await server.run("round", "start", round);
  await hurryUntil(page, "the bar counts down", () => page.locator(".bar [data-countdown]").count());
});
