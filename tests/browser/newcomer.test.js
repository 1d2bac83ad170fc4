import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { PROTECTION_TICKS, startServer } from "./support/server.js";
import { attack, awaitReport, follow, foundPlanet, menu, ownPlanet, register, submit } from "./support/steps.js";

const ONE_PRESS_GOALS = 8;

/** No goal waits for a tick, and one of them is a battle. */
async function followGuide(page) {
  const goal = page.locator(".guide button:not(.plain)");
  for (let step = 0; step < ONE_PRESS_GOALS; step++) {
    assert.equal(await goal.count(), 1, "The overview has a guide with one main button");
    await submit(goal);
  }
  await menu(page, "Planet", "News");
  assert.match(await page.locator("main").innerText(), /You have won a battle/);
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
    await followGuide(page);

    await server.tick(server.round, PROTECTION_TICKS);
    await page.reload();
    await attack(page, 1);
    await awaitReport(page, server, server.round);

    assert.match(await page.locator("h1").innerText(), /^Battle at \d+:\d+:\d+/);
    const { coordinates } = await ownPlanet(page, server.round);
    assert.ok((await page.locator("main").textContent()).includes(coordinates), "The report names the newcomer's fleet");
  });
}
