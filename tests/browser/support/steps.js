// What people do, by clicking and typing.

import assert from "node:assert/strict";
import { until } from "./browser.js";

export const PASSWORD = "correct horse battery";

export const field = (page, name) => page.locator(`main [name="${name}"]:not([type=hidden])`);
export const button = (page, name) => page.locator("main").getByRole("button", { name, exact: true });

/** Clicks something that leads to another page, and waits until that has been loaded or put in place. */
export async function follow(control) {
  const page = control.page();
  const main = await page.locator("main").elementHandle();
  await control.click();
  await until("the page is another", () => main.evaluate((element) => !element.isConnected).catch(() => true));
  await page.locator("footer").waitFor();
  await page.waitForLoadState();
}

/** Types into the fields of a button's form, and presses it. */
export async function attempt(control, values = {}) {
  const form = control.locator("xpath=ancestor::form");
  for (const [name, value] of Object.entries(values)) {
    await form.locator(`[name="${name}"]:not([type=hidden])`).fill(String(value));
  }
  await follow(control);
}

/** The same, for a form that must not be refused. */
export async function submit(control, values) {
  await attempt(control, values);
  const page = control.page();
  const problems = await page.locator("main [role=alert], main .problem").allInnerTexts();
  assert.deepEqual(problems, [], `${page.url()} refused the form: ${problems.join(" ")}`);
}

/** Goes through the round's menu, as in `menu(page, "Planet", "News")`. */
export async function menu(page, destination, tab) {
  const link = (list, label) => page.locator(`${list} a`, { hasText: new RegExp(`^${label}\\b`) });
  await follow(link(".destinations", destination));
  if (!tab) return;
  if (await link(".tabs", tab).isHidden()) await page.locator(".tabs summary").click();
  await follow(link(".tabs", tab));
}

/** Opens the page of a raid on the first planet on the list of targets. */
export async function planRaid(page) {
  await menu(page, "War");
  await follow(page.locator(".targets").getByRole("link", { name: "Plan a raid" }).first());
}

export const register = (page, name) => submit(button(page, "Register"), { name, password: PASSWORD });

export const foundPlanet = (page, ruler) => submit(button(page, "Found a planet"), { planet: `${ruler}'s Rest`, ruler });

export async function joinRound(page, round, ruler) {
  await page.goto(`/rounds/${round}/join`);
  await foundPlanet(page, ruler);
}

export async function becomePlayer(page, round, name) {
  await page.goto("/register");
  await register(page, name);
  await joinRound(page, round, name);
}

export async function becomeAdmin(page, server) {
  await page.goto(server.setupLink);
  await register(page, "Root");
}

/** The player's own planet, as the API has it. */
export async function ownPlanet(page, round) {
  return (await page.request.get(`/api/v1/rounds/${round}/me`)).json();
}

/** Sends ships of each kind against the first planet on the list of targets. */
export async function attack(page, count) {
  await planRaid(page);
  const ships = await page.locator("main input[name^=ship_]").all();
  assert.ok(ships.length > 0, "There are no ships to send");
  for (const ship of ships) await ship.fill(String(count));
  await submit(button(page, "Launch"));
}

/** Runs ticks until the news has a raid on a planet, and opens its report. */
export async function awaitReport(page, server, round) {
  const report = page.locator('main a[href*="/battles/"]:not([href*="/-"])').first();
  for (let ticks = 0; ticks < 30; ticks += 3) {
    await server.tick(round, 3);
    await page.goto(`/rounds/${round}/news`);
    if (await report.count()) return follow(report);
  }
  assert.fail(`No battle was reported. The news:\n${await page.locator("main").innerText()}`);
}
