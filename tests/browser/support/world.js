// A server with something on every page: a running and an ended round, both well played.

import assert from "node:assert/strict";
import { openPage } from "./browser.js";
import { PROTECTION_TICKS, startServer } from "./server.js";
import { attack, awaitReport, becomeAdmin, becomePlayer, button, field, joinRound, ownPlanet, planRaid, submit } from "./steps.js";

const WIDEST_NAME = "W".repeat(32);

async function playRound(server, round, player, admin) {
  await server.tick(round, PROTECTION_TICKS + 1);
  const { coordinates } = await ownPlanet(player, round);
  const gifts = ["ships.rivet+160", "ships.grab+160", "levels.shipyard=1"];
  await server.run("round", "correct", round, coordinates, ...gifts, "--reason", "For the test");

  await player.goto(`/rounds/${round}/alliance`);
  await submit(button(player, "Found it"), { name: WIDEST_NAME });
  await planRaid(player);
  await submit(player.getByRole("button", { name: "Scan its ships" }));
  await attack(player, 150);
  await awaitReport(player, server, round);
  assert.match(await player.locator("main").innerText(), /takes \d+ asteroids/, "The battle's picture needs a haul");
  // A fleet that is still under way, for the map.
  await attack(player, 1);
  await server.tick(round, 2);

  await admin.goto(`/rounds/${round}/forum`);
  await submit(button(admin, "Send"), { body: "Welcome, **all** of you. See the [status](/status)." });
  await admin.goto("/mail");
  await field(admin, "round").and(admin.locator(`[value="${round}"]`)).check();
  await submit(button(admin, "Send"), { to: coordinates, body: "Shall we make a pact?" });
}

/** With the cookies of a player and of an admin. */
export async function buildWorld(t) {
  const server = await startServer(t);
  const rounds = { running: server.round, ended: await server.createRound("Betelgeuse") };
  const [player, admin] = [await openPage(t, server), await openPage(t, server)];
  await becomeAdmin(admin, server);
  await becomePlayer(player, rounds.running, "Ada");
  await joinRound(player, rounds.ended, "Ada");
  for (const round of Object.values(rounds)) {
    await joinRound(admin, round, "Root");
    await playRound(server, round, player, admin);
  }
  await server.run("round", "end", rounds.ended);
  const cookies = { player: await player.context().storageState(), admin: await admin.context().storageState() };
  await Promise.all([player.close(), admin.close()]);
  return { server, rounds, cookies };
}
