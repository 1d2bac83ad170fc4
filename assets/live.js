// Keeps a page current; everything works without it. All time is taken from performance.now(),
// so a wrong clock on the device changes nothing.

const UNIT_SECONDS = [86400, 3600, 60, 1];
const [DRAW_MS, FRAME_MS, TYPING_MS, PROBE_MS] = [250, 700, 250, 1500];
const [FIRST_POLL_MS, SLOWEST_POLL_MS, SPREAD_MS] = [1000, 30_000, 3000];
const FOCUSABLE = "a[href], button, summary, input, select, textarea";

/** @type {(selector: string, root?: ParentNode) => HTMLElement | null} */
const one = (selector, root = document) => root.querySelector(selector);
/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
const all = (selector, root = document) => Array.from(root.querySelectorAll(selector));
/** @type {(ms: number) => Promise<void>} */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
/** @type {(number: number) => string} */
const grouped = (number) => number.toLocaleString(document.documentElement.lang);

/** When each live element arrived, and where. @type {WeakMap<Element, {at: number, transform: string}>} */
const origins = new WeakMap();
/** Each `main` in which the user has changed something. @type {WeakSet<Element>} */
const touched = new WeakSet();

/** Until the first probe on the page has landed. @type {ReturnType<typeof setTimeout> | undefined} */
let probeTimer;

/** The seconds that an element has counted, and its first transform. @param {HTMLElement} element */
function origin(element) {
  const first = origins.get(element) ?? { at: performance.now(), transform: element.getAttribute("transform") ?? "" };
  origins.set(element, first);
  const age = (performance.now() - first.at) / 1000;
  return { age: Math.min(age, Number(element.dataset.seconds ?? Infinity)), transform: first.transform };
}

/** @param {HTMLElement} countdown */
const secondsLeft = (countdown) => Math.ceil(Number(countdown.dataset.countdown) - origin(countdown).age);

/** As Text::duration words it. @param {number} seconds whole, above zero @param {string[]} units */
function duration(seconds, units) {
  const largest = UNIT_SECONDS.findIndex((unit) => seconds >= unit);
  const [first, second = Infinity] = UNIT_SECONDS.slice(largest);
  const counts = [seconds / first, (seconds % first) / second].map(Math.floor).filter(Boolean);
  return counts.map((count, index) => units[largest + index].replace("{}", grouped(count))).join(" ");
}

/** Leaves equal text alone, for selections and screen readers. @param {Element} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function draw() {
  for (const element of all("[data-amount]")) {
    const { amount, perSecond = 0, cap = Infinity } = element.dataset;
    const counted = Number(amount) + Number(perSecond) * origin(element).age;
    write(element, grouped(Math.floor(Math.max(0, Math.min(counted, Math.max(Number(cap), Number(amount)))))));
  }
  for (const element of all("[data-countdown]")) {
    const [left, { text = "{}", due = "", units = "" }] = [secondsLeft(element), element.dataset];
    write(element, left > 0 ? text.replace("{}", duration(left, units.split("|"))) : due);
  }
  for (const element of all("[data-glide]")) {
    const [{ age, transform }, { glide = "0 0", seconds }] = [origin(element), element.dataset];
    const share = Number(seconds) > 0 ? age / Number(seconds) : 1;
    const offset = glide.split(" ").map((length) => (Number(length) * share).toFixed(2));
    element.setAttribute("transform", `translate(${offset.join(" ")}) ${transform}`.trim());
  }
}

/** Sets up whatever has just arrived. */
function prepare() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  for (const input of all("input[name=timezone][type=hidden]")) input.setAttribute("value", timeZone ?? "");
  for (const button of all("[data-play]")) {
    button.hidden = false;
    button.dataset.play ||= button.textContent ?? "";
    write(button, (playing ? button.dataset.pause : button.dataset.play) ?? "");
  }
  for (const button of all("[data-preview]")) button.hidden = true;
  clearTimeout(probeTimer);
  const waits = all("[data-lands]").map((probe) => Math.max(0, Number(probe.dataset.lands) - origin(probe).age));
  if (waits.length > 0) probeTimer = setTimeout(renewForecast, Math.min(...waits) * 1000 + PROBE_MS);
  draw();
}

/** @param {string} url @param {RequestInit} options */
const send = (url, options = {}) => fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(SLOWEST_POLL_MS), ...options });
/** @param {Response} response */
const parse = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

/** A page that refuses what was typed is an answer too. @param {string} url */
async function get(url) {
  const response = await send(url);
  if (!response.ok && response.status !== 422) throw new Error(`${url}: ${response.status}`);
  return response;
}

/** @param {string} url */
const getPage = async (url) => parse(await get(url));

/** Takes a part from a fetched page, and keeps the focus in it. @param {string} selector @param {Document} page */
function swap(selector, page) {
  const [old, fresh, focused] = [one(selector), one(selector, page), document.activeElement];
  if (!old || !fresh) return false;
  const place = all(FOCUSABLE, old).findIndex((control) => control === focused);
  old.replaceWith(fresh);
  prepare();
  const controls = all(FOCUSABLE, fresh);
  /** @param {string} name */
  const sameBy = (name) => controls.find((it) => it.getAttribute(name) === (focused?.getAttribute(name) ?? undefined));
  if (place >= 0) (sameBy("id") ?? sameBy("rel") ?? sameBy("href") ?? controls[place] ?? controls.at(-1))?.focus({ preventScroll: true });
  return true;
}

/** Also true of what was typed before this script ran, or restored by the browser. @param {Element} field */
function isEdited(field) {
  if (field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type)) return field.checked !== field.defaultChecked;
  return (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) && field.value !== field.defaultValue;
}

/** @param {HTMLElement} main */
const isInUse = (main) =>
  touched.has(main) || main.contains(document.activeElement) ||
  all("input, textarea", main).some(isEdited) || one("[role=alert], [role=status]", main) !== null;

/** Fetches the page again if the round has moved on, and says whether it had. @param {HTMLElement} bar */
async function catchUp(bar) {
  const round = await (await get(`/api/v1/rounds/${bar.dataset.round}`)).json();
  const { tick, phase, planets = round.planets } = bar.dataset;
  if (round.tick === Number(tick) && round.phase === phase && round.planets === Number(planets)) return false;
  const page = await getPage(location.href);
  const [main, stale] = [one("main"), one("#stale")];
  const isCurrent = swap(".bar", page) && main && !isInUse(main) && swap("main", page);
  if (stale) stale.hidden = Boolean(isCurrent);
  // Such as the login form, once the session has run out: there is nothing more to follow.
  if (bar.isConnected) delete bar.dataset.round;
  return true;
}

async function followRound() {
  // The monotonic clock may stand still while a device sleeps, so a return to the page gets a look too.
  let hasReturned = false;
  document.addEventListener("visibilitychange", () => (hasReturned = true));
  for (let bar, wait = FIRST_POLL_MS; (bar = one(".bar[data-round]:not([data-ended])")); ) {
    // Only a game's bar counts its planets. Its tick may come at any time, and so may its players.
    const [countdown, isGame] = [one("[data-countdown]", bar), "planets" in bar.dataset];
    // At random, so that a round's players do not all ask at once.
    await sleep(countdown || isGame ? wait + SPREAD_MS * Math.random() : SLOWEST_POLL_MS);
    const isDue = isGame || !countdown || secondsLeft(countdown) <= 0;
    if (document.hidden || !(isDue || hasReturned)) continue;
    hasReturned = false;
    const hasMoved = await catchUp(bar).catch(() => false);
    wait = hasMoved || isGame || !isDue ? FIRST_POLL_MS : Math.min(wait * 2, SLOWEST_POLL_MS);
  }
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
const encode = (form, button = null) => new URLSearchParams(Array.from(new FormData(form, button), ([name, value]) => [name, String(value)]));
/** A field named "action" hides the property. @param {HTMLFormElement} form */
const actionOf = (form) => new URL(form.getAttribute("action") ?? "", location.href);

/** Counts the requests that renew a part of the page, so that a slow answer does not replace a newer one. */
let renewals = 0;

/** Has the server work out the forecast for what is typed now, and takes the other parts that go with it. */
async function renewForecast() {
  const [form, renewal, url] = [one("form[data-forecast]"), ++renewals, new URL(location.href)];
  if (form instanceof HTMLFormElement) url.search = String(encode(form));
  const page = await getPage(url.href).catch(() => null);
  if (!page || renewal !== renewals) return;
  for (const part of all("[data-live]")) {
    const fresh = page.getElementById(part.id);
    if (!fresh || fresh.innerHTML === part.innerHTML) continue;
    const [wasOpen, hadFocus] = [one("details[open]", part), part.contains(document.activeElement)];
    if (wasOpen) one("details", fresh)?.setAttribute("open", "");
    // The element itself stays, or screen readers would not read what is new in it.
    part.replaceChildren(...Array.from(fresh.childNodes));
    if (hadFocus) one(FOCUSABLE, part)?.focus({ preventScroll: true });
  }
  prepare();
}

/** Shows the answer to a post. What was typed into other forms stays, and so does the view. @param {Document} page @param {HTMLFormElement} form */
function showAnswer(page, form) {
  const anchor = form.closest("main [id]:not(form)")?.id ?? "";
  const top = () => document.getElementById(anchor)?.getBoundingClientRect().top;
  const [topBefore, hadFocus] = [top(), form.matches("main :focus-within")];
  const typed = all("main :is(input, textarea)").filter((field) => field.id && !form.contains(field) && isEdited(field));
  renewals++;
  for (const part of [".masthead", ".bar", "main"]) swap(part, page);
  document.title = page.title;
  one("#stale")?.setAttribute("hidden", "");
  for (const field of typed) document.getElementById(field.id)?.replaceWith(field);
  if (typed.some((field) => field.closest("form[data-forecast]"))) renewForecast();

  const [topAfter, wrong, said] = [top(), one("main :is([aria-invalid], .confirmation button)"), one("#said")];
  if (topBefore !== undefined && topAfter !== undefined) scrollBy(0, topAfter - topBefore);
  // The button may be gone, and the focus must not land on another that does something else.
  const place = document.getElementById(anchor) ?? one("main");
  if (hadFocus && place) Object.assign(place, { tabIndex: -1 }).focus({ preventScroll: true });
  wrong?.scrollIntoView({ block: "center" });
  if (wrong?.hasAttribute("aria-invalid")) wrong.focus();
  if (said) said.textContent = all("main > .answer").map((answer) => answer.textContent).join(" ");
}

/** Forms that the browser is to send by itself. @type {WeakSet<Element>} */
const handedBack = new WeakSet();

/** Its key makes a form count once, so after any trouble the browser can send it again. @param {SubmitEvent} event */
async function postInPlace(event) {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || handedBack.delete(form) || !one(".bar") || !one("[name=key]", form)) return;
  if (submitter?.hasAttribute("data-preview")) {
    event.preventDefault();
    return renewForecast();
  }
  if ((submitter?.getAttribute("formmethod") ?? form.getAttribute("method")) !== "post") return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const response = await send(actionOf(form).href, { method: "POST", body: encode(form, submitter) }).catch(() => null);
  const page = await (response && parse(response).catch(() => null));
  form.ariaBusy = null;
  if (response && page && one(".bar", page) && new URL(response.url).pathname === location.pathname) {
    if (response.redirected) history.replaceState(null, "", response.url);
    showAnswer(page, form);
  } else if (response?.redirected) {
    location.assign(response.url);
  } else {
    handedBack.add(form);
    form.requestSubmit(submitter);
  }
}

/** Stands for the run of the time-lapse that is under way. @type {symbol | null} */
let playing = null;

async function togglePlay() {
  const run = (playing = playing ? null : Symbol());
  prepare();
  for (let url; run && playing === run && (url = one("#frame a[rel=next]")?.getAttribute("href")); ) {
    const [page] = await Promise.all([getPage(url).catch(() => null), sleep(FRAME_MS)]);
    if (playing !== run || !page || !swap("#frame", page)) break;
    history.replaceState(null, "", url);
  }
  if (playing === run) playing = null;
  prepare();
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let typingTimer;

for (const type of ["input", "click"]) {
  document.addEventListener(type, ({ target }) => {
    if (!(target instanceof Element)) return;
    const main = target.closest("main");
    if (main && (type === "input" || target.closest("summary"))) touched.add(main);
    if (type === "click" && target.closest("[data-play]")) togglePlay();
    if (type === "click" && !target.closest(".tabs details")) one(".tabs details")?.removeAttribute("open");
    if (type === "input" && target.closest("form[data-forecast]")) {
      clearTimeout(typingTimer);
      typingTimer = setTimeout(renewForecast, TYPING_MS);
    }
  });
}
document.addEventListener("submit", postInPlace);
prepare();
setInterval(() => document.hidden || draw(), DRAW_MS);
followRound();
