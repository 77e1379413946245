// What the lessons and the puzzles' own tabs keep, and what they teach.

import assert from "node:assert/strict";

import {
  CHINESE_PHONE,
  assertAccessible,
  breakEngine,
  browserTests,
  go,
  press,
  settled,
  texts,
} from "./harness.js";

const test = browserTests();

const finished = (page) => page.evaluate(() => JSON.parse(localStorage.surewin ?? "{}").lessons);
const isOn = (page, key) => page.isChecked(`[data-key="${key}"]`);
const monks = (page) =>
  page.$$eval(".staircase [data-step]", (all) => all.map((it) => it.dataset.step).join());
const coins = (page) => page.$$eval(".coin", (all) => all.map((it) => it.classList[1]).join());
const ticked = (page) => texts(page, ".league-question [aria-pressed=true]");

async function reload(page) {
  await page.reload();
  await settled(page);
}

async function openTab(page, name) {
  await page.click(`.tabs a[href*="/${name}"]`);
  await page.waitForSelector(`.tabs a[href*="/${name}"][aria-current]`);
  await settled(page);
}

test("binary comes before XOR, and the cards spell each number", async (open) => {
  const page = await open("monks/learn?step=3", CHINESE_PHONE);
  await page.click(".steps .primary");
  await page.waitForSelector(".binary");
  assert.match(await page.getAttribute(".steps .primary", "href"), /step=4$/);
  for (const [cards, bits] of [
    [[4, 1], "0101"],
    [[8, 2, 1, 8], "0011"],
  ]) {
    for (const card of cards) {
      assert.equal(await page.locator(".feedback.good").count(), 0);
      await press(page, `card-${card}`);
    }
    assert.equal((await texts(page, ".binary-cards code")).join(""), bits);
    assert.equal(await page.textContent(".feedback.good strong"), String(parseInt(bits, 2)));
    await assertAccessible(page);
    await press(page, "another");
  }
  await go(page, "monks/learn?step=4");
  assert.match(await page.textContent(".lesson-text"), /异或，记作 XOR/);
});

test("a lesson is finished when every step has been seen", async (open) => {
  const page = await open("league/learn?step=6");
  for (const step of [1, 2, 3, 5]) await go(page, `league/learn?step=${step}`);
  await reload(page);
  assert.deepEqual(await texts(page, ".dots a:not(.seen)"), ["4"]);
  assert.deepEqual((await finished(page)) ?? [], []);
  await go(page, "league/learn?step=4");
  assert.deepEqual(await finished(page), ["league"]);
});

test("a lesson's board outlasts another language and a reload, but not another visit", async (open) => {
  const page = await open("");
  for (const [hash, keys, board] of [
    ["monks/learn?step=3", ["spot-4", "spot-6"], monks],
    ["escape/learn?step=3", ["spot-2", "spot-9"], coins],
    ["escape/learn?step=5", ["role-b"], coins],
  ]) {
    await go(page, hash);
    const first = await board(page);
    await press(page, ...keys);
    const played = await board(page);
    assert.notEqual(played, first, hash);
    await press(page, "lang");
    assert.equal(await board(page), played, hash);
    await reload(page);
    assert.equal(await board(page), played, hash);
    await go(page, "");
    await go(page, hash);
    assert.equal(await board(page), first, hash);
  }
});

test("the workings stay off for the other prisoner and for another board", async (open) => {
  const page = await open("escape/learn?step=6");
  assert.ok(await isOn(page, "overlay"));
  await press(page, "overlay", "role-b");
  assert.ok(!(await isOn(page, "overlay")));
  await press(page, "spot-0", "another");
  assert.ok(!(await isOn(page, "overlay")));
});

test("a design keeps its ticks through fewer teams, fewer questions and the proof", async (open) => {
  const page = await open("league/design?teams=16&yes=1+9&yes=2&yes=15");
  assert.equal(await page.textContent(".card h2"), "Are 3 questions enough for 16 teams?");
  await press(page, "teams-4", "questions-1", "tick-0-0");
  assert.equal(await page.textContent(".card h2"), "Is one question enough for 4 teams?");
  assert.deepEqual(await ticked(page), ["0", "1"]);
  await reload(page);
  await openTab(page, "why");
  await openTab(page, "design");
  await press(page, "teams-16", "questions-3");
  assert.deepEqual(await ticked(page), ["0", "1", "9", "2", "15"]);
});

test("the warden's coins outlast the chosen size and the proof", async (open) => {
  const page = await open("escape/warden?size=16");
  await press(page, "spot-3");
  const laid = await coins(page);
  await press(page, "size-16");
  await openTab(page, "why");
  await openTab(page, "warden");
  assert.equal(await coins(page), laid);
});

test("two players keep their round, and a failed request changes nothing", async (open) => {
  const page = await open("escape/pair?size=16");
  await press(page, "enter");
  const laid = await coins(page);
  await press(page, "spot-5");
  const flipped = await coins(page);
  assert.notEqual(flipped, laid);
  await press(page, "size-16");
  await reload(page);
  assert.equal(await coins(page), flipped);

  await breakEngine(page);
  await press(page, "spot-7");
  assert.equal(await page.locator(".play > [role=alert]").count(), 1);
  await press(page, "leave");
  await openTab(page, "why");
  await openTab(page, "pair");
  await reload(page);
  await press(page, "enter");
  assert.equal(await coins(page), flipped);
  await press(page, "spot-0", "reveal");
  assert.match(await page.textContent(".review"), /square 5\b/);
});
