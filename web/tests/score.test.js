// One rule for the score: a dealt round counts once, if it had no help.

import assert from "node:assert/strict";

import {
  anotherTab,
  browserTests,
  go,
  key,
  nimSpot,
  press,
  reload,
  status,
  stored,
  winNim,
} from "./harness.js";

const test = browserTests();

const DEAL = "nim/play?seed=1&size=6&length=2&teach=1";
const streak = async (page) => Number((await page.innerText(".streak")).match(/\d+/)[0]);

test("a clean round counts after a reload, Back and another language, and only once", async (open) => {
  const page = await open(DEAL);
  await press(page, await nimSpot(page));
  await reload(page);
  await go(page, "mistakes");
  await page.goBack();
  await key(page, "hint").waitFor();
  const address = page.url().split("#/")[1];
  await go(page, DEAL);
  await go(page, address);
  await press(page, "lang", "lang");
  await winNim(page);
  assert.match(await page.innerText(".credit"), /streak is 1/);
  await reload(page);
  assert.match(await page.innerText(".credit"), /streak is 1/);

  await press(page, "undo");
  await winNim(page);
  assert.match(await page.innerText(".credit"), /already/);
  await go(page, `${DEAL}&opponent=forgiving`);
  await winNim(page);
  await press(page, "opponent-perfect");
  assert.doesNotMatch(page.url(), /seed=1&/);
  assert.deepEqual((await stored(page)).standings.nim, {
    level: 0,
    earned: 0,
    streak: 1,
    best: 1,
    wins: 1,
  });
});

test("help stays with its round, and the page says why the win does not count", async (open) => {
  const ways = {
    "took a hint": async (page) => {
      await press(page, "hint", "opponent-forgiving");
      await go(page, DEAL);
    },
    "marks were on": async (page) => {
      await press(page, "analysis", "analysis");
      await reload(page);
    },
    "taken back": async (page) => press(page, await nimSpot(page), "undo"),
    "moves already made": async (page) => {
      await press(page, await nimSpot(page));
      await page.evaluate(() => localStorage.clear());
      await reload(page);
    },
    "dealt to you": (page) => go(page, "nim/play?position=0+3"),
  };
  for (const [why, help] of Object.entries(ways)) {
    const page = await open(DEAL, { reducedMotion: "reduce" });
    await help(page);
    await winNim(page);
    assert.match(await page.innerText(".credit"), new RegExp(why));
    assert.equal(await streak(page), 0, why);
  }
});

test("three clean wins raise the level, and choosing one earns nothing", async (open) => {
  const page = await open("nim/play", { reducedMotion: "reduce" });
  await press(page, "level-4");
  await go(page, "");
  assert.match(await page.innerText('[data-game="nim"]'), /No wins yet/);
  await go(page, "nim/play");
  await press(page, "level-0");
  for (const count of [1, 2, 3]) {
    await winNim(page);
    assert.equal(await streak(page), count);
    await reload(page);
    assert.equal(/Level up/.test(await key(page, "next").innerText()), count === 3);
    await press(page, "next");
  }
  assert.equal(await page.innerText('[data-key^="level"][aria-pressed="true"]'), "2");
});

test("a third win never shrinks a puzzle", async (open) => {
  for (const [puzzle, game] of [
    ["escape", "escape:64"],
    ["league", "league:100"],
  ]) {
    const storage = JSON.stringify({ standings: { [puzzle]: { streak: 2 } } });
    const page = await open(`${puzzle}/play?game=${game}&seed=1`, { storage });
    const role = puzzle === "escape" ? "a" : undefined;
    for (const actions = []; (await status(page)) === "open";) {
      const request = { op: "round", game, seed: 1, role, actions, analysis: true };
      const { choices } = await page.server.ask(request);
      const right = choices.find(({ result }) => result === "win");
      actions.push({ submit: right.text });
      await press(page, ...right.picks[0].map((spot) => `spot-${spot}`));
    }
    assert.equal(await streak(page), 3);
    await press(page, "next");
    assert.ok(decodeURIComponent(page.url()).includes(`game=${game}&`), page.url());
  }
});

test("a mistake is listed once, in words, in an open tab too, until it is put right", async (open) => {
  const page = await open("nim/play?position=3+4", { reducedMotion: "reduce" });
  const list = await anotherTab(page, "mistakes");
  await page.bringToFront();
  await press(page, "spot-0:2", "opponent-forgiving", "spot-0:1", "retry");
  await reload(page);
  await press(page, "spot-1:3");
  await list.bringToFront();
  await list.getByText("take 2 from heap 1").waitFor();
  assert.equal(await list.locator(".mistakes li").count(), 1);
  await press(list, "replay-0");
  await key(list, "hint").waitFor();
  await press(list, "spot-1:3");
  assert.deepEqual((await stored(list)).mistakes, []);
});

test("to fail a listed puzzle again costs no streak", async (open) => {
  const query = "game=escape%3A4&seed=1&role=a";
  const mistakes = [{ name: "escape", query, label: "escape:4", answer: "0" }];
  const storage = JSON.stringify({ standings: { escape: { streak: 2 } }, mistakes });
  const page = await open(`escape/play?${query}`, { storage });
  await press(page, "spot-0");
  assert.deepEqual([await status(page), await streak(page)], ["lost", 2]);
});
