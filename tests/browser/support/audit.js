// Checks of the page that a browser shows. Each finding is a `problem` and the place `where` it is.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const MAX_LISTED = 6;
const LEAST_TEXT_PX = 12;

export const PHONE = { width: 360, height: 740 };
const LOOKS = [
  { colorScheme: "light", viewport: { width: 1200, height: 800 } },
  { colorScheme: "dark", viewport: PHONE },
];

export const installAxe = (page) => page.addInitScript(AXE);

/** Each element that axe has seen, as the route and the names, classes and attributes that lead to it. */
const seen = new Set();

/** Most routes are drawn alike for several roles and rounds, and axe is too slow to repeat on them all. */
async function hasNewMarkup(page, route) {
  const shapes = await page.evaluate((route) => {
    const walk = (element, path) => {
      const shape = `${path} ${element.localName === "main" ? route : element.localName}.${element.classList}[${element.getAttributeNames()}]`;
      return [shape, ...Array.from(element.children).flatMap((child) => walk(child, shape))];
    };
    return [...new Set(walk(document.body, ""))];
  }, route);
  const before = seen.size;
  for (const shape of shapes) seen.add(shape);
  return seen.size > before;
}

function violations(page) {
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, help, nodes }) =>
      nodes.map((node) => ({ problem: `${id}: ${help}`, where: `${node.target} (${node.failureSummary.split("\n")[1]?.trim()})` })),
    );
  }, TAGS);
}

/** A shape that no style reaches is black, which cannot be seen against the sky. */
function unpainted(page) {
  return page.evaluate(() =>
    Array.from(document.querySelectorAll("svg :is(circle, ellipse, path, polygon, polyline, rect, text)"))
      .filter((shape) => !shape.closest("clipPath, defs, symbol"))
      .filter((shape) => getComputedStyle(shape).fill === "rgb(0, 0, 0)" && getComputedStyle(shape).stroke === "none")
      .map((shape) => ({ problem: "has a shape without a colour", where: shape.outerHTML.slice(0, 80) })),
  );
}

/** By its size on the screen, since a picture scales its text. */
function smallText(page) {
  return page.evaluate((least) => {
    const size = (element) => parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.()?.a ?? 1);
    const hasText = (element) => Array.from(element.childNodes).some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    return Array.from(document.querySelectorAll("body *:not(title, .drawing text)"))
      .filter((element) => hasText(element) && element.checkVisibility() && size(element) < least)
      .map((element) => ({ problem: `has text below ${least} px`, where: element.outerHTML.slice(0, 80) }));
  }, LEAST_TEXT_PX);
}

export function overflow(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, lang } = document.documentElement;
    if (scrollWidth <= clientWidth) return [];
    const sticksOut = (element) => element.getBoundingClientRect().right > clientWidth + 0.5 || element.scrollWidth > clientWidth;
    const isClipped = (element) => element !== document.body && (getComputedStyle(element.parentElement).overflowX !== "visible" || isClipped(element.parentElement));
    const culprits = Array.from(document.querySelectorAll("body *")).filter((element) => sticksOut(element) && !isClipped(element));
    const names = new Set(culprits.map((element) => [element.localName, ...element.classList].join(".")));
    return [{ problem: `scrolls sideways at ${clientWidth} px in "${lang}"`, where: `${scrollWidth} px wide: ${[...names].slice(0, 8).join(", ")}` }];
  });
}

/** Runs axe on a light desktop and a dark phone, and saves a picture of each if $SCREENSHOTS names a folder. */
export async function audit(page, name) {
  const [findings, folder] = [[], process.env.SCREENSHOTS];
  const isNew = await hasNewMarkup(page, name.replace(/^\w+-|running|ended/g, ""));
  for (const { colorScheme, viewport } of isNew || folder ? LOOKS : LOOKS.slice(-1)) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize(viewport);
    for (const { problem, where } of isNew ? await violations(page) : []) {
      findings.push({ problem: `${problem} (${colorScheme}, ${viewport.width} px)`, where });
    }
    if (folder) await page.screenshot({ path: join(folder, `${name}-${viewport.width}.png`), fullPage: true });
  }
  return [...findings, ...(await unpainted(page)), ...(await smallText(page)), ...(await overflow(page))];
}

/** Groups findings by problem, with one example for each page. */
export function report(findings) {
  const describe = (problem) => {
    const found = findings.filter((finding) => finding.problem === problem);
    const pages = [...new Set(found.map(({ name }) => name))];
    const lines = pages.slice(0, MAX_LISTED).map((name) => {
      const [{ where }, ...others] = found.filter((finding) => finding.name === name);
      return `${name}: ${where}${others.length ? `, and ${others.length} more` : ""}`;
    });
    if (pages.length > MAX_LISTED) lines.push(`Also on: ${pages.slice(MAX_LISTED).join(", ")}`);
    return [problem, ...lines].join("\n    ");
  };
  return [...new Set(findings.map(({ problem }) => problem))].map(describe).join("\n\n");
}
