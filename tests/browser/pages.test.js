import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, audit, installAxe, overflow, report } from "./support/audit.js";
import { openPage } from "./support/browser.js";
import { crawl } from "./support/crawl.js";
import { attempt, field } from "./support/steps.js";
import { buildWorld } from "./support/world.js";

/** What the crawl has to reach, so that it cannot pass by finding little. */
const LANDMARKS = {
  stranger: ["home", "register", "running", "running-rankings", "ended-results"],
  player: ["running-battles-n-n", "running-scans-code", "running-mail-n", "running-alliance-board", "running-map", "running-raid-n", "ended-news"],
  admin: ["admin-running", "admin-ended", "admin-rounds-new", "staff-audit"],
};

/** An admin sees the other pages much as a player does. */
const isForStaff = (name) => /^(admin|staff|desk)|^running(-rankings|-planets-n|-forum)?$/.test(name);

async function inspect(t, { server, rounds, cookies }, role) {
  const storageState = cookies[role];
  const english = await openPage(t, server, { storageState });
  const german = await openPage(t, server, { storageState, locale: "de-DE", viewport: PHONE });
  await installAxe(english);
  const [findings, names] = [[], []];
  const note = (name, found) => findings.push(...found.map((finding) => ({ ...finding, name: `${role}-${name}` })));

  async function check(name) {
    names.push(name);
    note(name, await audit(english, `${role}-${name}`));
    note(name, await overflow(german));
    const lang = await german.locator("html").getAttribute("lang");
    if (!lang.startsWith("de")) note(name, [{ problem: "is not in German for a German browser", where: `lang="${lang}"` }]);
  }

  for await (const { name, address, status } of crawl(english, server.origin, rounds, (name) => role !== "admin" || isForStaff(name))) {
    if (status >= 400) note(name, [{ problem: "is linked to, but answers with an error", where: `${status} ${address}` }]);
    await german.goto(address);
    await check(name);
  }
  if (role === "player") {
    for (const page of [english, german]) assert.equal((await page.goto("/no-such-page")).status(), 404);
    await check("not-found");
    for (const page of [english, german]) {
      await page.goto(`/rounds/${rounds.running}/prospect`);
      await attempt(page.locator("form", { has: page.locator("[name=turns]") }).locator("button:not(.plain)"), { turns: "plenty" });
      assert.equal(await field(page, "turns").getAttribute("aria-invalid"), "true");
    }
    await check("refused");
  }
  for (const name of LANDMARKS[role].filter((name) => !names.includes(name))) note(name, [{ problem: "was not reached", where: "no link" }]);
  t.diagnostic(`${role}: ${names.length} pages`);
  return findings;
}

test("every page passes axe in both colour schemes, and fits a phone in both languages", async (t) => {
  const world = await buildWorld(t);
  const findings = (await Promise.all(Object.keys(LANDMARKS).map((role) => inspect(t, world, role)))).flat();
  if (findings.length > 0) assert.fail(`Some pages have faults:\n\n${report(findings)}\n`);
});
