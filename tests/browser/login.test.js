import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { startProvider } from "./support/provider.js";
import { startServer } from "./support/server.js";
import { PASSWORD, button, field, follow, register, submit } from "./support/steps.js";

const viaClub = (page) => follow(page.getByRole("link", { name: "Continue with Club" }));
const accountName = (page) => page.locator('header a[href="/account"] bdi').textContent();

/** RFC 6238, apart from the server's library. */
function code(base32, stepsAhead) {
  const bits = [...base32].map((c) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(c).toString(2).padStart(5, "0"));
  const key = Buffer.from(bits.join("").match(/.{8}/g).map((byte) => parseInt(byte, 2)));
  const step = Buffer.alloc(8);
  step.writeUInt32BE(Math.floor(Date.now() / 30_000) + stepsAhead, 4);
  const mac = createHmac("sha1", key).update(step).digest();
  return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6).padStart(6, "0");
}

test("people register, link and log in through an OpenID provider, without JavaScript", async (t) => {
  const provider = await startProvider(t);
  const server = await startServer(t, provider.settings);
  provider.admit(server.origin);
  const arrive = async (person, path) => {
    provider.person = person;
    const page = await openPage(t, server, { javaScriptEnabled: false });
    await page.goto(path);
    return page;
  };

  const ada = await arrive("ada", "/register");
  await viaClub(ada);
  assert.equal(await field(ada, "name").inputValue(), "ada");
  await submit(button(ada, "Register"), { name: "Ada" });
  assert.equal(await accountName(ada), "Ada");

  const bea = await arrive("bea", "/register");
  await register(bea, "Bea");
  await bea.goto("/account/logins");
  await submit(button(bea, "Link Club"), { current: PASSWORD });
  await viaClub(bea);
  assert.match(await bea.locator("main").innerText(), /The service is linked/);
  await bea.goto("/account/two-factor");
  const secret = await bea.locator("code.link").innerText();
  await submit(button(bea, "Turn on"), { otp: code(secret, 0), current: PASSWORD });

  const phone = await arrive("bea", "/account/sessions");
  await viaClub(phone);
  await submit(button(phone, "Log in"), { otp: code(secret, 1) });
  assert.equal(await accountName(phone), "Bea");
  assert.equal(await phone.locator("main li").count(), 2);
});
