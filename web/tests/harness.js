// Opens the page in a real browser: Chromium, or with BROWSER=firefox that one. It comes from the
// real server, or with SITE=1 from the static site in target/site.
//
// SUREWIN, CHROMIUM and FIREFOX name the programs. LIVE=1 takes the page's files from this folder,
// so that a change needs no rebuild. PATIENCE is how many seconds to wait for an element.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

import { startHost, startServer } from "./hosts.js";

export const WEB = path.resolve(import.meta.dirname, "..");
export const WIDE = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 740 };
export const CHINESE_PHONE = { lang: "zh", viewport: PHONE, colorScheme: "dark" };

export const IS_FIREFOX = process.env.BROWSER === "firefox";
export const IS_SITE = Boolean(process.env.SITE);

function find(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = folders.flatMap((folder) => names.map((name) => path.join(folder, name)));
  return found.find((file) => existsSync(file));
}

function launch() {
  const { CHROMIUM, FIREFOX } = process.env;
  // That channel speaks WebDriver BiDi, and so drives a Firefox that Playwright has not patched.
  // From 1.65, Playwright sends a command that Firefox 153 lacks.
  return IS_FIREFOX
    ? firefox.launch({
        channel: "moz-firefox",
        executablePath: FIREFOX ?? find("firefox-esr", "firefox"),
      })
    : chromium.launch({
        executablePath: CHROMIUM ?? find("chromium", "chromium-browser", "google-chrome"),
      });
}

/** Runs in the static site, where no request shows what the engine is asked. */
function watchWorkers() {
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => data.progress || (this.request = null));
    }
    postMessage(message) {
      this.request = message.request;
      if (this.request) window.tell("asked", this.request);
      if (this.request && window.breakage?.pop()) this.onerror();
      else super.postMessage(message);
    }
    terminate() {
      if (this.request) window.tell("cancelled", this.request);
      super.terminate();
    }
  };
}

/** Gives the page the events `asked` and `cancelled`, each with a request to the engine. */
async function watchEngine(page, isSite) {
  const tell = (event, body) => body && page.emit(event, JSON.parse(body));
  if (isSite) {
    await page.exposeFunction("tell", tell);
    await page.addInitScript(watchWorkers);
  } else {
    page.on("request", (it) => tell("asked", it.postData()));
    page.on("requestfailed", (it) => tell("cancelled", it.postData()));
  }
}

/** Collects those of the requests to the engine that are `wanted`. */
export function asked(page, wanted) {
  const requests = [];
  page.on("asked", (it) => wanted(it) && requests.push(it));
  return requests;
}

/** The answer or refusal that the page gets for a request. As one text, it crosses over quickly. */
export async function askPage(page, request) {
  const answer = await page.evaluate(async (text) => {
    const { op, ...fields } = JSON.parse(text);
    const { ask } = await import("./js/api.js");
    const refused = ({ partial }) => partial;
    return JSON.stringify(await ask(op, fields).catch(refused));
  }, JSON.stringify(request));
  return JSON.parse(answer);
}

/** Makes the engine fail to answer, once. */
export function breakEngine(page) {
  return IS_SITE
    ? page.evaluate(() => (window.breakage = [true]))
    : page.route("**/api/v1", (route) => route.fulfill({ body: "cut off" }), { times: 1 });
}

export async function start(isSite = IS_SITE) {
  // Beside the site, the server is a second opinion.
  const server = await startServer();
  const host = isSite ? await startHost() : null;
  const { address } = host ?? server;
  const browser = await launch();

  /** Opens `#/hash` in a new profile. `page.problems` collects errors, and requests elsewhere. */
  async function open(hash, { lang = "en", viewport = WIDE, storage, ...options } = {}) {
    const locale = lang === "zh" ? "zh-CN" : "en-GB";
    const context = await browser.newContext({
      locale,
      viewport,
      ...options,
    });
    const page = Object.assign(await context.newPage(), { problems: [], address, server });
    await watchEngine(page, isSite);
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60) * 1000);
    page.on("console", (it) => it.type() === "error" && page.problems.push(it.text()));
    page.on("pageerror", (error) => page.problems.push(error.stack));
    page.on(
      "request",
      (it) =>
        /^http/.test(it.url()) && !it.url().startsWith(address) && page.problems.push(it.url()),
    );
    if (process.env.LIVE) {
      await context.route(/\/$|\.(js|css|ftl|svg)$/, (route) => {
        const file = route.request().url().slice(address.length) || "index.html";
        return route.fulfill({ path: path.join(WEB, file) });
      });
    }
    if (storage !== undefined) {
      await context.addInitScript(
        (text) => location.host && (localStorage.surewin ??= text),
        storage,
      );
    }
    await page.goto(`${address}#/${hash}`);
    await settled(page);
    return page;
  }

  async function stop() {
    await browser.close();
    await Promise.all([server.stop(), host?.stop()]);
  }
  return { open, stop, host };
}

/** Waits until the page has drawn all that it was asked for. */
export async function settled(page) {
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await page.waitForSelector("main > :not(noscript)");
  await page.waitForFunction(() => !document.querySelector("[aria-busy]"));
}

export const key = (page, name) => page.locator(`[data-key="${name}"]`);

/** Clicks the elements with these `data-key`s in turn. A spot's key is `spot-ID`. */
export async function press(page, ...keys) {
  for (const name of keys) {
    // The page takes a quick second click in one place for a double click.
    await key(page, name).scrollIntoViewIfNeeded();
    const box = await key(page, name).boundingBox();
    const [x, y, last] = [box.x + box.width / 2, box.y + box.height / 2, page.lastPress];
    if (last && Math.hypot(x - last.x, y - last.y) < 40)
      await page.waitForTimeout(Math.max(0, last.time + 420 - Date.now()));
    await key(page, name).click();
    page.lastPress = { x, y, time: Date.now() };
    await settled(page);
  }
}

/** Replaces the text of a field, or of the editor, whose key is `source`. */
export async function fill(page, name, text) {
  // In Firefox, `fill` would add to a number.
  if (IS_FIREFOX && name !== "source") await key(page, name).press("Control+a");
  if (name === "source") await editor(page, text);
  else await (IS_FIREFOX ? page.keyboard.type(text) : key(page, name).fill(text));
  await settled(page);
}

/** Gives the editor's text, after replacing it if another is given. */
export function editor(page, replacement) {
  return key(page, "source").evaluate(async (element, insert) => {
    const view = (await import("./vendor/codemirror.js")).EditorView.findFromDOM(element);
    if (insert !== undefined)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    return view.state.doc.toString();
  }, replacement);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Storage with these rules on the workbench, as version 1 kept them. */
export const kept = (query) =>
  JSON.stringify({ workbench: { query: String(new URLSearchParams(query)), held: false } });

export const stored = (page) => page.evaluate(() => JSON.parse(localStorage.surewin));

/** Opens `#/hash` in another tab of the same profile. */
export async function anotherTab(page, hash) {
  const tab = await page.context().newPage();
  tab.on("pageerror", (error) => page.problems.push(error.stack));
  await tab.goto(`${page.address}#/${hash}`);
  await settled(tab);
  return tab;
}

/** Picks an option of a list that leads to another address. */
export async function choose(page, name, option) {
  const before = await key(page, name).elementHandle();
  await key(page, name).selectOption(option);
  await page.waitForFunction((it) => !it.isConnected, before);
  await settled(page);
}

/** The stone to pick for a winning move of Nim, by its formula. */
export async function nimSpot(page) {
  const heaps = (await page.innerText(".caption")).match(/\d+/g).map(Number);
  const sum = heaps.reduce((a, b) => a ^ b);
  const heap = heaps.findIndex((size) => (size ^ sum) < size);
  return `spot-${heap}:${heaps[heap] ^ sum}`;
}

export async function winNim(page) {
  while ((await status(page)) === "open") await press(page, await nimSpot(page));
}

/** Presses these keys of the keyboard in turn. */
export async function type(page, ...keys) {
  for (const name of keys) {
    await page.keyboard.press(name);
    await settled(page);
  }
}

/** Moves to `#/hash` without loading the page again. */
export async function go(page, hash) {
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        location.hash = `#/${hash}`;
      }),
    hash,
  );
  await settled(page);
}

export const status = (page) => page.locator("[data-status]").getAttribute("data-status");
export const texts = (page, selector) => page.locator(selector).allTextContents();

/** Checks for serious findings of axe, and for a page wider than its window. */
export async function assertAccessible(page) {
  // A colour half faded in would fail the check of contrast.
  await page.evaluate(() => {
    const endless = (it) => it.effect.getComputedTiming().endTime === Infinity;
    document.getAnimations().forEach((it) => endless(it) || it.finish());
  });
  // The site draws the same page as the server, and axe is most of a test's time.
  if (IS_SITE) return;
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  const described = serious.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  assert.deepEqual(described, [], page.url());
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `${page.url()} is ${overflow}px too wide`);
}

/** Gives a file its way to declare tests. Each fails at any error on the pages that it opens. */
export function browserTests() {
  let site;
  before(async () => (site = await start()));
  after(() => site.stop());
  return (name, body) =>
    test(name, async () => {
      const pages = [];
      // Each new profile would save the whole site. tests/site/ lets it.
      const unsaved = IS_SITE && !IS_FIREFOX && { serviceWorkers: "block" };
      const open = async (hash, options) =>
        pages[pages.push(await site.open(hash, { ...unsaved, ...options })) - 1];
      try {
        await body(open);
        assert.deepEqual(
          pages.flatMap((page) => page.problems),
          [],
        );
      } finally {
        await Promise.all(pages.map((page) => page.context().close()));
      }
    });
}
