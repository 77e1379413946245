// The static site's weight, and its tables beside those of a release build of the server.
//
//     SUREWIN=../target/release/surewin node bench/site.js

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { WEB, askPage, go, nimSpot, press, start } from "../tests/harness.js";

const RUNS = 5;

/** Each example game, with the range of its table. */
const TABLES = {
  squares: { to: 40_000 },
  wythoff: { to: 200 },
  halves: { to: 5000 },
  chomp: { to: 6, length: 6 },
};

const site = await start(true);
const weigh = (when) => {
  const sizes = [...site.host.served.values()].map((content) => gzipSync(content).length);
  console.log(`${when}: ${(sizes.reduce((a, b) => a + b) / 1e6).toFixed(2)} MB with gzip`);
};

// The copy for offline use is fetched in the background, and nothing waits for it.
const page = await site.open("nim/play?position=3+6+9", { serviceWorkers: "block" });
await press(page, await nimSpot(page));
weigh("to the first move");
await go(page, "workbench");
weigh("with the workbench");

async function timed(ask, request) {
  const started = performance.now();
  const { values, error } = await ask(request);
  assert.equal(error, undefined);
  return { values, time: performance.now() - started };
}

console.log("game        server   site, first   site, median   ratio");
for (const [name, range] of Object.entries(TABLES)) {
  const source = readFileSync(`${WEB}/../games/${name}.py`, "utf8");
  const request = { op: "table", rules: { source }, ...range };
  const [native, browser] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const expected = await timed(page.server.ask, request);
    const found = await timed((it) => askPage(page, it), request);
    assert.deepEqual(found.values, expected.values);
    native.push(expected.time);
    browser.push(found.time);
  }
  const median = (times) => [...times].sort((a, b) => a - b)[RUNS >> 1];
  const cells = [median(native), browser[0], median(browser)].map((it) => `${it.toFixed(0)} ms`);
  const ratio = (median(browser) / median(native)).toFixed(2);
  console.log(name.padEnd(10) + cells.map((it) => it.padStart(12)).join("") + ratio.padStart(10));
}
await site.stop();
