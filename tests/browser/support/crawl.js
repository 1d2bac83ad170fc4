// Finds pages by following links, one address for each route pattern.

/** As "running-planets-n" for /rounds/1/planets/7, given `{ running: 1 }`. */
export function nameOf(address, rounds) {
  const phaseOf = (id) => Object.keys(rounds).find((phase) => rounds[phase] === Number(id)) ?? "round";
  const path = new URL(address, "http://localhost").pathname
    .replace(/\/rounds\/(\d+)/, (_, id) => `/${phaseOf(id)}`)
    .replace(/\/scans\/.+/, "/scans/code")
    .replace(/\/\d[^/]*/g, "/n");
  return path.slice(1).replaceAll("/", "-") || "home";
}

/** Yields each page's name and address while `page` shows it. `isWanted` picks among the names. */
export async function* crawl(page, origin, rounds, isWanted) {
  const [queue, visited] = [new Map([["home", `${origin}/`]]), new Set()];
  for (const address of queue.values()) {
    // Tells pages from downloads, and sees where a redirect leads.
    const head = await page.request.head(address);
    const name = nameOf(head.url(), rounds);
    if (!head.headers()["content-type"]?.startsWith("text/html") || visited.has(name)) continue;
    visited.add(name);
    const status = (await page.goto(address)).status();
    const links = await page.evaluate(() =>
      Array.from(document.querySelectorAll("a[href]"), (link) => new URL(link.getAttribute("href"), location.href).href.split("#")[0]),
    );
    for (const link of links.filter((link) => link.startsWith(`${origin}/`))) {
      const linked = nameOf(link, rounds);
      if (!queue.has(linked) && isWanted(linked)) queue.set(linked, link);
    }
    yield { name, address, status };
  }
}
