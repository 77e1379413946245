// The static site on a plain host, offline, and after a new build.

import assert from "node:assert/strict";
import { test } from "node:test";

import { IS_FIREFOX, fill, go, reload, settled, start, status, winNim } from "../harness.js";

const NIM = "nim/play?position=3+6+9";

function hosted(name, body) {
  test(name, async () => {
    const site = await start(true);
    await body(site).finally(site.stop);
  });
}

const saved = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

hosted("after one look at the home page, all of it works with the host gone", async (site) => {
  const page = await site.open("");
  await saved(page);
  site.host.stop();
  await go(page, "workbench");
  await fill(page, "source", "def moves(n):\n    return range(max(0, n - 4), n)");
  assert.match(await page.innerText(".formulas"), /n % 5/);
  for (const entry of ["", "index.html", "?from=chat"]) {
    await page.goto("about:blank");
    await page.goto(`${page.address}${entry}#/${NIM}`);
    await settled(page);
    assert.equal(await status(page), "open");
  }
  await winNim(page);
  assert.deepEqual([await status(page), page.problems], ["won", []]);
});

hosted("the first move needs neither the workbench's engine nor its editor", async (site) => {
  const page = await site.open(NIM, { serviceWorkers: "block" });
  await winNim(page);
  const heavy = [...site.host.served.keys()].filter((it) => /\.wasm$|codemirror\.js/.test(it));
  if (!IS_FIREFOX) assert.deepEqual(heavy, ["site/trainer.wasm"]);
  assert.equal(await status(page), "won");
});

hosted("a new build takes over once the old one's tabs are closed", async (site) => {
  const page = await site.open("");
  await saved(page);
  site.host.edit = (file, content) => {
    if (file === "offline.js") return String(content).replace('"version":"', "$&next");
    return file.endsWith("page.ftl") ? `${content}\nnav-mistakes = Slips\n` : content;
  };
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await reload(page);
  assert.doesNotMatch(await page.innerText("nav"), /Slips/);
  for (let tries = 0; tries < 50 && !/Slips/.test(await page.innerText("nav")); tries++) {
    await page.goto("about:blank");
    await page.waitForTimeout(200);
    await page.goto(page.address);
    await settled(page);
  }
  assert.match(await page.innerText("nav"), /Slips/);
  assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
});

hosted("an engine that fails to arrive is asked for again", async (site) => {
  site.host.edit = (file, content) => (file.endsWith(".wasm") ? null : content);
  const page = await site.open("");
  assert.match(await page.innerText("main"), /check the network/);
  site.host.edit = (_, content) => content;
  await go(page, NIM);
  assert.equal(await status(page), "open");

  await page.addInitScript(() => delete window.WebAssembly);
  await reload(page);
  assert.match(await page.innerText("main"), /WebAssembly turned off/);
});
