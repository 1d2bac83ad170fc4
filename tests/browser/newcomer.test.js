import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { PROTECTION_TICKS, startServer } from "./support/server.js";
import { attack, attempt, awaitReport, follow, foundPlanet, ownPlanet, register } from "./support/steps.js";

const MAX_STEPS = 30;

/** Presses the guide's button, a tick at a time, until there are ships at home. */
async function followGuide(page, server) {
  const goal = page.locator(".guide button:not(.plain)");
  assert.equal(await goal.count(), 1, "The overview opens with a guide that has one main button");
  for (let step = 0; step < MAX_STEPS; step++) {
    if (await goal.count()) await attempt(goal);
    await server.tick(server.round);
    await page.goto(`/rounds/${server.round}`);
    const { ships } = await ownPlanet(page, server.round);
    if (Object.values(ships).some((count) => count > 0)) return;
  }
  assert.fail(`The guide led to no ships. It says:\n${await page.locator(".guide").allInnerTexts()}`);
}

for (const javaScriptEnabled of [false, true]) {
  test(`a newcomer gets from registering to a battle report, with JavaScript ${javaScriptEnabled ? "on" : "off"}`, async (t) => {
    const server = await startServer(t);
    const page = await openPage(t, server, { javaScriptEnabled });

    await page.goto("/");
    await follow(page.getByRole("link", { name: "Register" }).first());
    await register(page, "Ada");
    await follow(page.locator(`main a[href="/rounds/${server.round}/join"]`).first());
    await foundPlanet(page, "Ada");
    await followGuide(page, server);

    await server.tick(server.round, PROTECTION_TICKS);
    await page.reload();
    await attack(page, 1);
    await awaitReport(page, server, server.round);

    assert.match(await page.locator("h1").innerText(), /^Battle at \d+:\d+:\d+/);
    const { coordinates } = await ownPlanet(page, server.round);
    assert.ok((await page.locator("main").textContent()).includes(coordinates), "The report names the newcomer's fleet");
  });
}
