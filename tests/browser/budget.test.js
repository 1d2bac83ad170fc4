import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { startServer } from "./support/server.js";
import { becomePlayer } from "./support/steps.js";

const [MAX_REQUESTS, MAX_BYTES] = [5, 60_000];

/** What a visit takes from the network: each address, and its bytes with the headers. */
async function visit(page, path) {
  const [session, requests] = [await page.context().newCDPSession(page), new Map()];
  session.on("Network.requestWillBeSent", ({ requestId, request: { url } }) => {
    if (!url.startsWith("data:")) requests.set(requestId, { url, bytes: 0 });
  });
  session.on("Network.requestServedFromCache", ({ requestId }) => requests.delete(requestId));
  session.on("Network.responseReceived", ({ requestId, response }) => response.fromDiskCache && requests.delete(requestId));
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    if (requests.has(requestId)) requests.get(requestId).bytes = encodedDataLength;
  });
  await session.send("Network.enable");
  await page.goto(path, { waitUntil: "networkidle" });
  await session.detach();
  return [...requests.values()];
}

test("the overview keeps to its budget", async (t) => {
  const server = await startServer(t);
  const joiner = await openPage(t, server);
  await becomePlayer(joiner, server.round, "Ada");
  await server.tick(server.round, 3);
  const page = await openPage(t, server, { storageState: await joiner.context().storageState() });
  const overview = `${server.origin}/rounds/${server.round}`;

  const first = await visit(page, overview);
  const bytes = first.reduce((sum, request) => sum + request.bytes, 0);
  const list = first.map((request) => `\n${request.bytes} B ${request.url}`).join("");
  t.diagnostic(`A first visit takes ${first.length} requests and ${bytes} bytes`);
  assert.match(await page.locator("main").innerText(), /Ada's Rest/);
  assert.ok(first.length <= MAX_REQUESTS, `Too many requests:${list}`);
  assert.ok(bytes <= MAX_BYTES, `Too many bytes:${list}`);
  assert.ok(first.every(({ url }) => new URL(url).origin === server.origin), `Another origin:${list}`);

  await page.goto("about:blank");
  assert.deepEqual((await visit(page, overview)).map(({ url }) => url), [overview]);
});
