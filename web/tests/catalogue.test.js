// Every game of the catalogue, played on its board.

import assert from "node:assert/strict";

import {
  CHINESE_PHONE,
  PHONE,
  assertAccessible,
  browserTests,
  go,
  press,
  status,
  type,
} from "./harness.js";

const test = browserTests();

const visit = (page, name, params) => go(page, `${name}/play?${new URLSearchParams(params)}`);
const answers = (page) => new URLSearchParams(page.url().split("?")[1]).getAll("do");
const described = (page) => page.locator(".stage .board").first().getAttribute("aria-label");

test("every game and variant takes a move by clicks", async (open) => {
  const page = await open("mistakes");
  const games = (await page.server.ask({ op: "catalogue" })).games.filter(
    ({ kind }) => kind === "game",
  );
  assert.ok(games.length > 0);
  for (const { name, examples, levels } of games) {
    assert.ok(examples.length > 0, name);
    for (const game of examples) {
      const { size, length } = levels.at(-1);
      const { position, choices } = await page.server.ask({
        op: "round",
        game,
        seed: 1,
        size,
        length,
      });
      await visit(page, name, { game, position });
      const [before, choice] = [await described(page), choices.at(-1)];
      for (const spot of choice.picks[0] ?? choice.touches[0]) {
        if (answers(page).length === 0) await press(page, `spot-${spot}`);
      }
      if (answers(page).length === 0) await press(page, `finish-${choice.text}`);
      assert.deepEqual(answers(page), [choice.text], game);
      assert.notEqual(await described(page), before, game);
    }
  }
});

test("the marks of analysis lead to a win", async (open) => {
  const page = await open("nim/play?position=1+2+4");
  await press(page, "analysis");
  // 1 XOR 2 is 3, so the only winning move leaves 3 of the 4.
  assert.equal(await page.locator(".spot:has(.badge.win)").getAttribute("data-spot"), "2:3");
  assert.equal(await page.locator(".badge.loss").count(), 6);
  const playOut = async () => {
    for (let picks = 0; picks < 20 && (await status(page)) === "open"; picks++) {
      await press(
        page,
        await page.locator(".spot:has(.badge.win)").first().getAttribute("data-key"),
      );
    }
    assert.equal(await status(page), "won");
  };
  await playOut();
  await visit(page, "kayles", { position: "5" });
  await press(page, "analysis");
  await playOut();
});

test("pointing at a stone shows all that would be taken", async (open) => {
  const page = await open("nim/play?position=5+3");
  await page.locator('[data-spot="0:2"]').hover();
  const lit = await page.$$eval(".spot .stone", (stones) =>
    stones
      .filter((it) => getComputedStyle(it).strokeDasharray !== "none")
      .map((it) => it.parentNode.dataset.spot),
  );
  assert.deepEqual(lit, ["0:2", "0:3", "0:4"]);
  assert.equal(await page.locator(".preview:visible").textContent(), "−3");
});

// The game, its position, the spot to start from, the keys, and the answer that they make.
const BY_KEYBOARD = [
  ["nim", "3 5", "0:0", ["ArrowRight", "ArrowUp", "Enter"], "2 4"],
  ["staircase", "4 2", "0:0", ["ArrowUp", "Space"], "1 3"],
  ["kayles", "6", "0:0", ["ArrowRight", "Enter", "ArrowRight", "Enter"], "1 1 3"],
  ["grundy", "7", "0|1", ["ArrowRight", "Enter"], "1 2 5"],
  ["silver-dollar", "2 6", "2", ["ArrowRight", "Enter", "ArrowLeft", "ArrowLeft", "Enter"], "6 4"],
  ["wythoff", "4 6", "3:6", ["ArrowLeft", "Enter"], "2 0"],
  ["turning", "3 5", "5:0", ["Enter", "ArrowLeft", "Enter"], "5 4"],
  ["hackenbush", "1 2 2 3", "1:2", ["ArrowUp", "Enter"], "2 3"],
  ["geography", "1 1 2 1 3", "2", ["ArrowLeft", "Enter"], "3"],
];

for (const [look, options] of [
  ["wide", {}],
  ["on a phone", CHINESE_PHONE],
]) {
  test(`each kind of board is accessible and is played by keyboard, ${look}`, async (open) => {
    const page = await open("mistakes", options);
    for (const [name, position, from, keys, answer] of BY_KEYBOARD) {
      await visit(page, name, { position });
      assert.equal(await page.locator('.board [tabindex="0"]').count(), 1, name);
      await assertAccessible(page);
      await page.locator(`[data-spot="${from}"]`).focus();
      await type(page, ...keys);
      assert.deepEqual(answers(page), [answer], name);
    }
  });
}

test("a position too large to draw is played by typing", async (open) => {
  const page = await open("nim/play?position=1000+700");
  assert.equal(await page.locator(".board").count(), 0);
  await page.locator('[data-key="answer"]').fill("1 300");
  await type(page, "Enter");
  assert.equal(await page.locator(".feedback").getAttribute("data-reception"), "correct");
});

test("the last move is drawn, and a phone's squares are large enough to tap", async (open) => {
  const page = await open("nim/play?position=9+5&do=1+4", { viewport: PHONE });
  const left = (await described(page)).match(/\d+/g).map(Number);
  assert.equal(await page.locator(".ghost").count(), 10 - left[0] - left[1]);
  await visit(page, "wythoff", { position: "37 30" });
  const { x, width } = await page.locator('[data-spot="36:29"] .halo').boundingBox();
  assert.ok(width >= 22 && x + 2 * width <= PHONE.width, `${x} ${width}`);
  await assertAccessible(page);
});
