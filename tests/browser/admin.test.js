import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { startServer } from "./support/server.js";
import { attempt, becomeAdmin, button, field, follow, submit } from "./support/steps.js";

test("an admin creates a round and reschedules it", async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server);
  await becomeAdmin(page, server);
  await follow(page.getByRole("link", { name: "Admin", exact: true }));
  await follow(page.getByRole("link", { name: "New round" }));

  await submit(button(page, "League (twice a week)"), { name: "Winter league", timezone: "Asia/Tokyo", bots: 3 });
  assert.equal(await field(page, "every").isVisible(), false);
  for (const day of ["Wed", "Sat"]) await page.locator(".timetable").getByLabel(day, { exact: true }).uncheck();
  await submit(button(page, "Preview"), { times: "6:15", ticks: 50 });
  assert.match(await page.locator("#preview").innerText(), /every day at 06:15/);
  assert.match(await page.locator("#preview").innerText(), /06:15 JST/);
  await submit(button(page, "Create the round"));

  assert.match(await page.locator("h1").innerText(), /Winter league/);
  const id = page.url().match(/\/admin\/rounds\/(\d+)/)[1];
  const round = async () => (await page.request.get(`/api/v1/rounds/${id}`)).json();
  const created = await round();
  assert.deepEqual([created.last_tick, created.bots], [50, 3]);
  assert.match(created.next_tick_at, /T21:15:00/);

  await attempt(button(page, "Change the schedule"), { schedule: "whenever" });
  assert.equal(await field(page, "schedule").getAttribute("aria-invalid"), "true");
  assert.equal(await field(page, "schedule").inputValue(), "whenever");
  assert.match((await round()).next_tick_at, /T21:15:00/);

  await submit(button(page, "Change the schedule"), { schedule: "45 18 * * *", timezone: "UTC" });
  assert.equal(await field(page, "times").inputValue(), "18:45");
  assert.match((await round()).next_tick_at, /T18:45:00/);
});
