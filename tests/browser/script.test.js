// The script's edge cases, on markup made for each.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hurryUntil, until } from "./support/browser.js";
import { openStage } from "./support/stage.js";

const countdown = (seconds) =>
  `<span data-countdown="${seconds}" data-text="In {}" data-due="Due" data-units="{} d|{} h|{} min|{} s"></span>`;
const roundPage = (main, seconds = 5) => (url, { tick, phase }) => `
  <section class="bar" data-round="1" data-tick="${tick}" data-phase="${phase}">
    ${countdown(seconds)} ${tick > 40 ? '<a href="/alarm">Alarm</a>' : ""} <a href="/news">News</a>
  </section>
  <div aria-live="polite"><p id="stale" hidden>Stale</p></div>
  <main><h1>${tick}</h1>${main}</main>`;

function nextTick(stage) {
  stage.round = { tick: 41, phase: "running" };
  return hurryUntil(stage.page, "the bar is new", () => stage.page.locator('.bar[data-tick="41"]').count());
}

test("durations are worded as the server words them", async (t) => {
  const { page } = await openStage(t, () => [0, 0.001, 59.001, 61, 3600, 3659, 97_260, 86_400_000].map(countdown).join(""));
  const worded = ["1 s", "1 min", "1 min 1 s", "1 h", "1 h", "1 d 3 h", "1,000 d"].map((text) => `In ${text}`);
  assert.deepEqual(await page.locator("span").allInnerTexts(), ["Due", ...worded]);
});

test("amounts stop at their time, their cap and zero, and are grouped by the page's language", async (t) => {
  const amount = ([from, rate, cap]) => `<dd data-amount="${from}" data-per-second="${rate}" data-cap="${cap}" data-seconds="10"></dd>`;
  const cases = [[1200.9, 1, 9000], [295, 1, 300], [400, 1, 300], [400, -1, 300], [3, -1, 300]];
  const { page } = await openStage(t, () => cases.map(amount).join(""), { lang: "de" });
  await page.clock.runFor(20_000);
  assert.deepEqual(await page.locator("dd").allInnerTexts(), ["1.210", "300", "400", "390", "0"]);
});

test("a fleet glides on from where it is drawn, and stops", async (t) => {
  const { page } = await openStage(t, () => '<svg><g data-glide="40 -20" data-seconds="10" transform="rotate(90)"/></svg>');
  await page.clock.runFor(5000);
  assert.equal(await page.locator("g").getAttribute("transform"), "translate(20.00 -10.00) rotate(90)");
  await page.clock.runFor(20_000);
  assert.equal(await page.locator("g").getAttribute("transform"), "translate(40.00 -20.00) rotate(90)");
});

test("only a hidden time zone field is filled in", async (t) => {
  const fields = '<input type="hidden" name="timezone"><input name="timezone" value="UTC">';
  const { page } = await openStage(t, () => fields, { timezoneId: "Asia/Tokyo" });
  assert.deepEqual(await page.locator("input").evaluateAll((all) => all.map((input) => input.value)), ["Asia/Tokyo", "UTC"]);
});

test("polling waits for the countdown, outlives network errors, and keeps the focus in the bar", async (t) => {
  const stage = await openStage(t, roundPage("<input><select><option>A</select><details open><summary>B</summary></details>", 100));
  const { page } = stage;
  await page.getByText("News").focus();
  await page.clock.runFor(99_000);
  assert.equal(stage.polls, 0);
  stage.round = null;
  await hurryUntil(page, "polls have failed", () => stage.polls >= 2);
  await nextTick(stage);
  assert.equal(await page.locator(":focus").innerText(), "News");
  assert.equal(await page.locator("h1").innerText(), "41");
  assert.ok(await page.locator("#stale").isHidden());
});

const USES = {
  "a changed choice": ["<select><option>A<option>B</select>", (page) => page.selectOption("select", "B")],
  "text that the browser restored": ["<input>", (page) => page.locator("input").evaluate((input) => (input.value = "7"))],
  "the focus": ["<input>", (page) => page.focus("input")],
  "opened details": ["<details><summary>More</summary></details>", (page) => page.click("summary").then(() => page.click("h1"))],
  "a notice": ['<p role="status">Done</p>', () => {}],
};
for (const [name, [main, use]] of Object.entries(USES)) {
  test(`a new tick leaves a page with ${name} alone`, async (t) => {
    const stage = await openStage(t, roundPage(main));
    await use(stage.page);
    await nextTick(stage);
    assert.equal(await stage.page.locator("h1").innerText(), "40");
    assert.ok(await stage.page.locator("#stale").isVisible());
  });
}

test("a time-lapse plays, pauses, and stops at its end", async (t) => {
  const { page } = await openStage(t, (url) => {
    const frame = Number(url.slice(1));
    const next = frame < 3 ? `<a rel="next" href="/${frame + 1}">Next</a>` : "";
    return `<button data-play data-pause="Pause" hidden>Play</button><div id="frame"><h2>${frame}</h2>${next}</div>`;
  });
  const shown = () => page.locator("button, h2").allInnerTexts();
  await page.click("button");
  await page.clock.runFor(700);
  await until("the next frame shows", async () => String(await shown()) === "Pause,1");
  await page.click("button");
  await page.clock.runFor(5000);
  assert.deepEqual(await shown(), ["Play", "1"]);
  await page.click("button");
  await hurryUntil(page, "it has played to the end", async () => String(await shown()) === "Play,3");
  assert.equal(await page.evaluate(() => location.pathname), "/3");
});
