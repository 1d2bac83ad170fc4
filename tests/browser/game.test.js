// Three friends play a whole game, from the landing page to the rematch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, audit, installAxe, report } from "./support/audit.js";
import { openPage, until } from "./support/browser.js";
import { startServer } from "./support/server.js";
import { PASSWORD, button, follow, submit } from "./support/steps.js";

const TICKS = 40;

const inBar = (page, name) => page.locator(".bar").getByRole("button", { name, exact: true });
const tickOf = async (page) => Number(await page.locator(".bar").getAttribute("data-tick"));

for (const javaScriptEnabled of [false, true]) {
  test(`three friends play a game and open its rematch, with JavaScript ${javaScriptEnabled ? "on" : "off"}`, async (t) => {
    const server = await startServer(t);
    const pages = await Promise.all([0, 1, 2].map(() => openPage(t, server, { javaScriptEnabled, viewport: PHONE })));
    const [[ada, bea, cy], findings] = [pages, []];
    const look = async (page, name) => {
      if (javaScriptEnabled) findings.push(...(await audit(page, `game-${name}`)).map((finding) => ({ ...finding, name })));
    };
    await Promise.all(pages.map(installAxe));

    await ada.goto("/");
    await follow(ada.getByRole("link", { name: "Start a game with friends" }));
    await look(ada, "new");
    await submit(button(ada, "Open the game"), { name: "Friday", seats: 3, planet: "Altair", account: "Ada", password: PASSWORD });
    const link = await ada.locator("#link").inputValue();
    for (const [page, planet, account] of [[bea, "Vega", "Bea"], [cy, "Mira", "Cy"]]) {
      await page.goto(link);
      await look(page, "invitation");
      await submit(button(page, "Take a seat"), { planet, account, password: PASSWORD });
      if (page !== bea) continue;
      await submit(button(bea, "Send"), { body: "Who else is coming?" });
      await ada.reload();
      assert.match(await ada.locator("main").innerText(), /Vega[^]*Who else is coming/);
      await look(ada, "lobby");
    }
    // With the script on, a lobby turns into the game by itself.
    if (!javaScriptEnabled) await ada.reload();
    await until("the game has started for its host", () => inBar(ada, "Ready").count());
    await follow(ada.locator(".ticker a"));
    await look(ada, "table");

    for (let tick = 0; tick < TICKS; tick++) {
      // Whoever was last has the new tick before them, and goes first.
      for (const [turn, page] of (tick % 2 ? pages.toReversed() : pages).entries()) {
        if (turn > 0 || tick === 0) await page.goto(link);
        assert.equal(await tickOf(page), tick);
        if (tick < 3) await submit(page.locator(".guide button:not(.plain)"));
        await submit(inBar(page, "Ready"));
      }
    }

    await cy.goto("/ladder");
    assert.equal(await cy.locator("tbody tr").count(), 3);
    await look(cy, "ladder");
    await follow(cy.locator("tbody a").first());
    await look(cy, "career");
    for (const page of pages) {
      await page.goto(link);
      await submit(inBar(page, "Rematch"));
    }
    assert.match(await cy.locator(".bar").innerText(), /Friday 2[^]*Tick 0 of 40[^]*Waiting for 3 players/);
    await cy.goto("/");
    await look(cy, "home");
    assert.equal(report(findings), "");
  });
}
