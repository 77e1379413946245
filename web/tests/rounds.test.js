// A round stays until another has begun, and one press does one thing.

import assert from "node:assert/strict";

import {
  assertAccessible,
  breakEngine,
  browserTests,
  fill,
  go,
  key,
  press,
  settled,
  status,
  type,
} from "./harness.js";

const test = browserTests();

const caption = (page) => page.innerText(".caption");
const focused = (page) => page.evaluate(() => document.activeElement.getAttribute("data-key"));
const moves = (page) => new URLSearchParams(page.url().split("?")[1]).getAll("do");

async function startOwn(page, position, misere = false) {
  await press(page, "own");
  await key(page, "own-position").fill(position);
  if (misere) await press(page, "misere");
  await key(page, "own-start").click();
}

async function clickTwice(page, name) {
  await key(page, name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await key(page, name).boundingBox();
  await page.waitForTimeout(420);
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForTimeout(100);
  await page.mouse.click(x + width / 2, y + height / 2);
  await settled(page);
}

test("a round outlasts a mistyped position or league, and an engine that is down", async (open) => {
  const page = await open("nim/play?position=3+4+5");
  await press(page, "spot-0:1");
  const [position, address] = [await caption(page), page.url()];
  await press(page, "opponent-perfect");
  await startOwn(page, "3 x");
  assert.match(await page.innerText("[role=alert]"), /"x"/);
  assert.equal(await key(page, "own-position").inputValue(), "3 x");
  await breakEngine(page);
  await press(page, "skip");
  assert.match(await page.innerText("[role=alert]"), /does not answer/);
  assert.deepEqual([await caption(page), page.url()], [position, address]);

  const league = await open("league/play?game=league&seed=1");
  const match = await caption(league);
  await fill(league, "teams", "1");
  await press(league, "deal");
  assert.equal(await caption(league), match);
  await fill(league, "teams", "league:100");
  await press(league, "deal");
  assert.equal(await league.locator("[role=alert]").count(), 0);
  assert.equal(await key(league, "teams").inputValue(), "100");
});

test("a slow start shows its progress, and gives way to a newer one", async (open) => {
  const page = await open("kayles/play?position=5");
  await startOwn(page, "1000", true);
  await page
    .locator(".lobby")
    .getByText(/\d+ positions/)
    .waitFor();
  assert.equal(await caption(page), "Position: 5");
  await press(page, "cancel-round");
  await key(page, "again-round").click();
  await press(page, "skip");
  assert.equal(await page.locator(".lobby *, .variant").count(), 0);
});

test("a move that is being typed outlasts a refusal and a hint", async (open) => {
  const page = await open("nim/play?position=1000+7");
  await fill(page, "answer", "2 8");
  await press(page, "submit", "hint");
  assert.equal(await key(page, "answer").inputValue(), "2 8");
});

test("a double click does one thing", async (open) => {
  const page = await open("league/play?game=league&seed=1");
  await clickTwice(page, "spot-1");
  assert.equal(moves(page).length, 1);

  await go(page, "nim/play?position=9+9+9");
  await press(page, "fold-Choose from a list, or type");
  await clickTwice(page, "choice-1 1");
  assert.deepEqual(moves(page), ["1 1"]);

  await go(page, "nim/play?position=1");
  await press(page, "spot-0:0");
  await clickTwice(page, "next");
  assert.deepEqual([await status(page), moves(page)], ["open", []]);

  await go(page, "escape/pair");
  await clickTwice(page, await page.getAttribute("button.primary", "data-key"));
  assert.deepEqual(await page.evaluate(() => [history.state.kept.phase, history.state.kept.flip]), [
    "a",
    undefined,
  ]);
});

test("focus stays on the board, and the own position's panel closes", async (open) => {
  const page = await open("nim/play?position=9+9+9+9+9+9+9");
  await key(page, "spot-0:8").focus();
  for (const count of [1, 2]) {
    await type(page, "Enter");
    assert.match(await focused(page), /^spot-/);
    assert.equal(moves(page).filter((it) => it !== "hint").length, count);
  }
  for (const close of [() => page.keyboard.press("Escape"), () => page.click("h1")]) {
    await press(page, "own");
    assert.ok(await key(page, "own-position").isVisible());
    await close();
    assert.ok(!(await key(page, "own-position").isVisible()));
  }
});

test("on a small phone, the verdict and the next action are in view after a move", async (open) => {
  const page = await open("", { viewport: { width: 360, height: 740 } });
  for (const [hash, ...picks] of [
    ["monks/play?position=1+5+9+16", "spot-1", "spot-2"],
    ["nim/play?position=18+17+16+12", "spot-0:17"],
    ["wythoff/play?position=11+25", "spot-10:25"],
    ["escape/play?game=escape&seed=1", "spot-0"],
    ["league/play?game=league&seed=1", "spot-0"],
    ["monks/learn?step=5", "spot-1", "spot-2"],
  ]) {
    await go(page, hash);
    await press(page, ...picks);
    for (const part of [".gist", ".tools > :first-child"]) {
      const { y, height } = await page.locator(part).boundingBox();
      assert.ok(y >= 0 && y + height <= 740, `${hash}: ${part} is at ${y}`);
    }
  }
  await assertAccessible(page);
});
