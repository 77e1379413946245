// Tristan and Isolde. Right answers are worked out here, from the teams that the page shows.

import assert from "node:assert/strict";

import {
  CHINESE_PHONE,
  assertAccessible,
  browserTests,
  go,
  press,
  settled,
  status,
  texts,
  type,
} from "./harness.js";

const test = browserTests();

const text = (page, selector) => page.locator(selector).textContent();
const known = (page, who) => texts(page, `.league-card.${who} .league-shield`);
const sails = async (page, who) => (await texts(page, `.league-lane.${who} text`)).join("");
const binary = (number, width) => BigInt(number).toString(2).padStart(width, "0");

/** Plays both parts, asking about the last position that differs. */
async function win(page, width, bits) {
  let place = 0;
  if (width > 1) {
    const [first, second] = (await known(page, "tristan")).map((it) => binary(it, width));
    assert.equal(await page.locator("[data-spot]").count(), width);
    place = [...first].findLastIndex((bit, index) => bit !== second[index]);
    await press(page, `spot-${place}`);
  }
  assert.equal(await sails(page, "tristan"), width > 1 ? binary(place, bits - 1) : "");
  const [winner] = await known(page, "isolde");
  const reply = binary(winner, width)[place];
  await press(page, `spot-${reply}`);
  assert.equal(await status(page), "won");
  assert.equal(await sails(page, "isolde"), reply);
  assert.match(await text(page, ".league-speech"), new RegExp(`✓\\D*${winner}\\D`));
  assert.equal((await text(page, ".league-count")).match(/\d+/)[0], String(bits));
}

test("leagues of every size are won, and a bad size is refused", async (open) => {
  const page = await open("league/play?game=league:16&seed=1");
  await win(page, 4, 3);
  await assertAccessible(page);
  const deal = async (teams) => {
    await page.fill('[data-key="teams"]', teams);
    await press(page, "deal");
  };
  for (const bad of ["1", "<b>many</b>", String(2n ** 63n + 1n)]) {
    await deal(bad);
    assert.ok((await text(page, "[role=alert]")).includes(`2^63 teams`));
    assert.ok((await text(page, "[role=alert]")).includes(bad));
  }
  for (const [teams, width, bits] of [
    [2, 1, 1],
    [100, 7, 4],
    [2n ** 63n, 63, 7],
  ]) {
    await deal(String(teams));
    assert.ok(decodeURIComponent(page.url()).includes(`game=league:${teams}&`));
    await win(page, width, bits);
  }
  assert.doesNotMatch(page.url(), /seed=1&/);
});

test("the largest league fits a phone", async (open) => {
  const page = await open(`league/play?game=league:${2n ** 63n}&seed=3`, CHINESE_PHONE);
  await press(page, "overlay", "analysis");
  await assertAccessible(page);
  await win(page, 63, 7);
  await assertAccessible(page);
});

test("each side sees only what it knows, and only in decimal", async (open) => {
  const page = await open("league/play?game=league:16&position=9+13+9");
  const view = async () => (await page.locator(".stage").innerHTML()).replaceAll("sailing", "");
  const asTristan = await view();
  assert.deepEqual(await known(page, "tristan"), ["9", "13"]);
  assert.match(await text(page, ".league-card.isolde"), /Hidden/);
  assert.doesNotMatch(await text(page, ".league-card.tristan"), /1001|1101/);
  assert.deepEqual(new Set(await texts(page, ".league-place span")), new Set("·"));
  await assertAccessible(page);
  await go(page, "league/play?game=league:16&position=9+13+13");
  assert.equal(await view(), asTristan, "another winner must look the same to him");

  await press(page, "spot-1");
  const asIsolde = await view();
  assert.match(await text(page, ".league-card.tristan"), /Hidden/);
  assert.deepEqual(await texts(page, ".league-bits"), []);
  await go(page, "league/play?game=league:16&position=13+2+13&do=01");
  assert.equal(await view(), asIsolde, "another loser must look the same to her");
  await press(page, "overlay");
  assert.deepEqual(await texts(page, ".league-bits"), ["1101"]);
});

test("both mistakes are acted out, and retried by keyboard", async (open) => {
  const page = await open("league/play?game=league:16&position=9+13+13");
  await press(page, "analysis");
  assert.deepEqual(await texts(page, ".league-mark"), ["✗", "✓", "✗", "✗"]);
  await page.focus('[data-key="spot-0"]');
  await type(page, "Enter");
  assert.equal(await status(page), "lost");
  assert.match(await text(page, ".league-speech"), /will not tell me/);
  assert.deepEqual(await texts(page, ".league-bits mark"), ["1", "1", "1"]);

  await type(page, "Enter");
  await page.focus('[data-key="spot-0"]');
  await type(page, "ArrowRight", "Space");
  assert.deepEqual(await texts(page, ".league-mark"), ["✗", "✓"]);
  await page.focus('[data-key="spot-0"]');
  await type(page, "Enter");
  assert.equal(await status(page), "lost");
  assert.match(await text(page, ".league-speech"), /✗ Team 9 won/);

  await type(page, "Enter");
  await page.focus('[data-key="spot-0"]');
  await type(page, "ArrowRight", "Enter");
  assert.equal(await status(page), "won");
  assert.deepEqual(await texts(page, ".league-bits"), ["1001", "1101", "1101"]);
});

test("a ship sails once, not again at each redraw", async (open) => {
  const hash = "league/play?game=league:16&position=9+13+13";
  const page = await open(hash, { reducedMotion: "no-preference" });
  await press(page, "spot-1");
  assert.equal(await page.locator(".sailing svg").count(), 1);
  await press(page, "hint");
  assert.equal(await page.locator(".sailing svg").count(), 0);
});

test("two questions serve 4 teams and not 5, and four serve 16", async (open) => {
  const page = await open("league/design");
  assert.match(await text(page, ".feedback"), /cannot decide: 6 of 6.*can be done/);
  await press(page, "tick-0-0");
  await type(page, "ArrowRight", "Space");
  await press(page, "tick-1-1", "tick-1-2");
  assert.match(await text(page, ".feedback"), /It works/);
  assert.deepEqual(await texts(page, ".league-holes li > div"), ["3", "2", "0", "1"]);

  await press(page, "teams-5", "tick-0-4");
  await page.reload();
  await settled(page);
  assert.match(await text(page, ".feedback"), /1 of 10.*5 teams must fit in 4/);
  assert.deepEqual(await texts(page, ".shared .league-shield"), ["0", "4"]);
  assert.deepEqual(await known(page, "tristan"), ["0", "4"]);
  for (const [key, winner, question, reply] of [
    ["asked-0", "0", "0", "1"],
    ["won-1", "4", "0", "1"],
    ["asked-1", "4", "1", "0"],
    ["won-0", "0", "1", "0"],
  ]) {
    await press(page, key);
    assert.deepEqual(
      [await known(page, "isolde"), await sails(page, "tristan"), await sails(page, "isolde")],
      [[winner], question, reply],
    );
  }
  await assertAccessible(page);

  await press(page, "teams-16", "spread");
  assert.match(await text(page, ".feedback"), /24 of 120/);
  await press(page, "another");
  const [first, second] = await known(page, "tristan");
  assert.notDeepEqual([first, second], ["0", "4"]);
  assert.ok(first !== second && first % 4 === second % 4, "they must end in the same two bits");
  await press(page, "questions-4", "spread");
  assert.match(await text(page, ".feedback"), /It works.*120 of 120/);
});

test("a garbled design opens as a sound one", async (open) => {
  const hash = "league/design?teams=-3&yes=1+1+99+x&yes=%00&match=9999&asked=7&won=2";
  const page = await open(hash, CHINESE_PHONE);
  assert.deepEqual(await texts(page, ".league-holes li > div"), ["023", "", "1", ""]);
  await assertAccessible(page);
});

for (const options of [{ lang: "en" }, CHINESE_PHONE]) {
  test(`every step of the lesson can be done (${options.lang})`, async (open) => {
    const page = await open("league/learn", options);
    const alone = async () => {
      await press(page, "teams-16", "winner-11");
      assert.equal(await sails(page, "isolde"), "1011");
      await assertAccessible(page);
    };
    const growth = async () => {
      await press(page, "grow", "grow", "grow", "grow");
      assert.equal((await texts(page, "td:nth-child(2) b")).join(), "1,2,4,8,16,32,63");
      assert.equal((await texts(page, "td:nth-child(3) b")).join(), "1,2,3,4,5,6,7");
      await assertAccessible(page);
    };
    const round = (width, bits) => () => win(page, width, bits);
    const tasks = [round(1, 1), alone, round(2, 2), round(4, 3), round(4, 3), growth];
    assert.equal(await page.locator(".dots a").count(), tasks.length);
    for (const [index, task] of tasks.entries()) {
      await go(page, `league/learn?step=${index + 1}`);
      assert.equal(/\p{Script=Han}/u.test(await text(page, ".task")), options.lang === "zh");
      await task();
      assert.doesNotMatch(await text(page, "main"), /league-|undefined/);
    }
  });
}
