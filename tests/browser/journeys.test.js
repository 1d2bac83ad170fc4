// Counts the pages and posts of the two things that players come to do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/audit.js";
import { hurryUntil, openPage, until } from "./support/browser.js";
import { PROTECTION_TICKS, startServer } from "./support/server.js";
import { attempt, becomePlayer, button, field, follow, ownPlanet, planRaid, submit } from "./support/steps.js";

/** A player on a phone who has been through the guide, and has come back with ships to the overview. */
async function comeBack(t, javaScriptEnabled) {
  const server = await startServer(t);
  const page = await openPage(t, server, { javaScriptEnabled, viewport: PHONE });
  await becomePlayer(page, server.round, "Ada");
  for (let goal = 0; goal < 8; goal++) await submit(page.locator(".guide button:not(.plain)"));
  await submit(button(page, "Skip"));
  await server.tick(server.round, PROTECTION_TICKS + 12);
  const { coordinates } = await ownPlanet(page, server.round);
  await server.run("round", "correct", server.round, coordinates, "ships.rivet+160", "ships.grab+160", "--reason", "For the test");
  return { server, page };
}

/** The page that a post is redirected to belongs to that post. */
function count(page) {
  const counts = { loads: 0, posts: 0 };
  page.on("request", (request) => {
    if (request.method() === "POST") counts.posts++;
    else if (request.isNavigationRequest() && !request.redirectedFrom()) counts.loads++;
  });
  return counts;
}

for (const javaScriptEnabled of [false, true]) {
  const mode = `with JavaScript ${javaScriptEnabled ? "on" : "off"}`;

  test(`a routine visit takes one page and three posts, ${mode}`, async (t) => {
    const { server, page } = await comeBack(t, javaScriptEnabled);
    const [counts, overview] = [count(page), `/rounds/${server.round}`];
    await page.goto(overview);
    await submit(button(page, "The same as last time"));
    await submit(button(page, "Order what is ticked"));
    await submit(button(page, "Order"), { count: 2 });

    assert.deepEqual(counts, { loads: 1, posts: 3 });
    assert.equal(new URL(page.url()).pathname, overview);
    assert.doesNotMatch(await page.locator(".work").innerText(), /Nothing is queued/);
  });

  test(`a raid with a scan takes three loads and two posts, ${mode}`, async (t) => {
    const { server, page } = await comeBack(t, javaScriptEnabled);
    await page.clock.install();
    await page.goto(`/rounds/${server.round}`);
    const counts = count(page);
    await planRaid(page);
    await submit(page.getByRole("button", { name: "Scan its ships" }));
    await server.tick(server.round);
    if (javaScriptEnabled) {
      await page.clock.fastForward("01:00:00");
      await hurryUntil(page, "the scan has come in", () => page.locator(".result").count());
    } else {
      await follow(page.getByRole("link", { name: "Look again" }));
    }
    assert.match(await page.locator("#forecast").innerText(), /You would win[^]*would land at/);
    await submit(button(page, "Launch"));

    assert.deepEqual(counts, { loads: javaScriptEnabled ? 2 : 3, posts: 2 });
    assert.match(await page.locator("[role=status]").innerText(), /has left to attack/);
  });

  test(`an order far down the page leaves it and its answer in view, ${mode}`, async (t) => {
    const { server, page } = await comeBack(t, javaScriptEnabled);
    await page.goto(`/rounds/${server.round}/construction`);
    await submit(page.locator("#item-solar_array .press button"));
    for (const selector of ["#item-solar_array", "[role=status]"]) {
      const { y } = await page.locator(selector).boundingBox();
      assert.ok(y >= 0 && y < PHONE.height, `${selector} is at ${y}`);
    }
    assert.ok((await page.evaluate(() => scrollY)) > PHONE.height / 2);
  });
}

test("the forecast follows what is typed, which outlasts a scan and a refusal", async (t) => {
  const { page } = await comeBack(t, true);
  await page.reload();
  await planRaid(page);
  const [counts, forecast] = [count(page), () => page.locator("#forecast").innerText()];
  await field(page, "ship_rivet").fill("9999");
  await until("it objects", async () => /You asked for 9,999 Rivet/.test(await forecast()));
  assert.equal(await page.locator(":focus").getAttribute("name"), "ship_rivet");

  await submit(page.getByRole("button", { name: "Scan its ships" }));
  assert.equal(await field(page, "ship_rivet").inputValue(), "9999");
  await attempt(button(page, "Launch"));
  assert.equal(await page.locator(":focus[aria-invalid]").inputValue(), "9999");
  await field(page, "ship_rivet").fill("5");
  await until("it agrees", async () => /would land at/.test(await forecast()));
  assert.deepEqual(counts, { loads: 0, posts: 2 });
});

test("a suggestion that is unticked stays so through another post", async (t) => {
  const { server, page } = await comeBack(t, true);
  await page.goto(`/rounds/${server.round}`);
  const box = page.locator(`#${await page.locator(".suggestion :checked").first().getAttribute("id")}`);
  await box.uncheck();
  await submit(button(page, "The same as last time"));
  assert.equal(await box.isChecked(), false);
});

test("a post whose answer is lost is sent again, and counts once", async (t) => {
  const { server, page } = await comeBack(t, true);
  await page.goto(`/rounds/${server.round}/prospect`);
  const { turns } = await ownPlanet(page, server.round);
  await page.route("**/prospect", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await submit(button(page, "Prospect"), { turns: 10 });
  assert.ok([10, 9].includes(turns - (await ownPlanet(page, server.round)).turns), "One more may have come in meanwhile");
});

test("the game can be installed", async (t) => {
  const page = await openPage(t, await startServer(t));
  await page.goto("/");
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  // A test's profile is a private one, in which nothing is installed.
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});
