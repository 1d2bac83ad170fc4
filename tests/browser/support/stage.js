// A stand-in for the server, which shows the script any markup under the same security policy.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { openPage } from "./browser.js";

const SCRIPT = readFileSync(new URL("../../../assets/live.js", import.meta.url));
const POLICY = "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self'";

/**
 * Opens a page whose clock stands still until it is told to run. `body(url, round)` makes the markup.
 * The API answers with `stage.round`, or drops the connection while that is null.
 */
export async function openStage(t, body, { lang = "en", ...options } = {}) {
  const stage = { round: { tick: 40, phase: "running" }, polls: 0 };
  const server = createServer(({ url, socket }, response) => {
    const send = (type, content) => response.writeHead(200, { "content-type": type, "content-security-policy": POLICY }).end(content);
    if (url === "/live.js") return send("text/javascript", SCRIPT);
    if (url !== "/api/v1/rounds/1") {
      return send("text/html", `<!doctype html><html lang="${lang}"><script type="module" src="/live.js"></script>${body(url, stage.round ?? {})}`);
    }
    stage.polls++;
    return stage.round ? send("application/json", JSON.stringify(stage.round)) : socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  stage.page = await openPage(t, { origin: `http://127.0.0.1:${server.address().port}` }, options);
  await stage.page.clock.install({ time: 0 });
  await stage.page.clock.pauseAt(3_600_000);
  await stage.page.goto("/");
  return stage;
}
