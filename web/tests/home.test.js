// The home page and the list of mistakes.

import assert from "node:assert/strict";

import { CHINESE_PHONE, assertAccessible, browserTests, press, settled } from "./harness.js";

const test = browserTests();

const MARKUP = '<img src="x" onerror="document.title=1">';
const STORAGE = JSON.stringify({
  version: 1,
  lessons: ["monks"],
  standings: { nim: { level: 2, streak: 1, best: 4, wins: 7 }, kayles: { level: 99, wins: 1 } },
  mistakes: [
    { name: "nim", query: "game=nim&position=3+5", label: "3 5", answer: "1 1" },
    { name: "nim", query: MARKUP, label: MARKUP.repeat(5), answer: MARKUP },
    { name: MARKUP, query: "", label: "7", answer: "2" },
  ],
});

async function openMistakes(page) {
  await page.locator('#top a[href="#/mistakes"]').click();
  await page.waitForSelector(".mistakes");
}

test("home shows every entry with the learner's progress", async (open) => {
  const page = await open("", { storage: STORAGE });
  const names = (await page.server.ask({ op: "catalogue" })).games.map(({ name }) => name);
  const shown = await page.$$eval("[data-game]", (cards) => cards.map((it) => it.dataset.game));
  assert.deepEqual(shown.sort(), names.sort());
  const text = (name, part) => page.locator(`[data-game="${name}"] ${part}`).textContent();
  assert.equal(await text("nim", ".standing"), "Level 3 · won 7 · best streak 4");
  assert.equal(await text("kayles", ".standing"), "Level 5 · won 1");
  assert.equal(await text("monks", ".standing"), "Lesson done");
  assert.equal(await text("league", ".standing"), "No wins yet");
  assert.equal((await text("nim", "a")).match(/Nim/g).length, 1);
  await assertAccessible(page);
  await press(page, "play-wythoff");
  await page.waitForSelector(".board.grid");
});

test("both pages fit a phone in Chinese", async (open) => {
  const page = await open("", { storage: STORAGE, ...CHINESE_PHONE });
  await assertAccessible(page);
  await openMistakes(page);
  await assertAccessible(page);
  await press(page, "clear");
  await assertAccessible(page);
});

test("a mistake is listed, survives a reload, and goes once it is put right", async (open) => {
  const page = await open("nim/play?position=3+5");
  await press(page, "spot-0:2");
  await openMistakes(page);
  await page.reload();
  await settled(page);
  assert.deepEqual(await page.locator(".mistakes dd").allTextContents(), [
    "3 5",
    "take 1 from heap 1",
  ]);
  // Two equal heaps lose for the side to move.
  await press(page, "replay-0", "spot-1:3");
  await openMistakes(page);
  assert.equal(await page.locator(".no-mistakes").count(), 1);
});

test("stored text stays text, and mistakes can be removed and brought back", async (open) => {
  const page = await open("mistakes", { storage: STORAGE });
  const answers = () => page.locator(".mistakes dl > :last-child dd").allTextContents();
  assert.deepEqual(await answers(), ["take 1 from heap 1", MARKUP, "2"]);
  assert.equal(await page.locator("main img").count(), 0);
  assert.equal(await page.locator(".mistakes li a").count(), 2, "an unknown game has no link");
  await assertAccessible(page);
  await press(page, "remove-1");
  assert.deepEqual(await answers(), ["take 1 from heap 1", "2"]);
  await press(page, "clear");
  assert.deepEqual(await answers(), []);
  await press(page, "restore");
  await page.reload();
  await settled(page);
  assert.deepEqual(await answers(), ["take 1 from heap 1", "2"]);
});
