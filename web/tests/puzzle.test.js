// Puzzle files on the workbench.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";

import {
  WEB,
  asked,
  assertAccessible,
  browserTests,
  choose,
  editor,
  fill,
  kept,
  key,
  press,
  settled,
  status,
  type,
} from "./harness.js";

const test = browserTests();

/** A sends one of `SIGNS` signs, and B names the number. */
const SIGNAL = `N, SIGNS = 3, 3
def cases(): return range(N)
def referee(n):
    sign = ask("A", n, among=range(SIGNS))
    return ask("B", sign, among=range(N)) == n
`;

const sure = (page) => page.getAttribute("[data-sure]", "data-sure");
const cards = (page) => page.locator(".workbench h2:visible").allInnerTexts();
const focused = (page) => page.evaluate(() => document.activeElement.dataset.key);
const seen = async (page) => (await page.innerText(".roles .scene")).match(/= (\d+)/)[1];

/** What a role's table answers to a view of one value. */
async function planned(page, table, view) {
  const rows = await page.locator(".plan tbody").nth(table).locator("tr").allInnerTexts();
  return new Map(rows.map((row) => row.split("\t"))).get(view);
}

test("a pasted puzzle has its own cards, and a game gets its own back", async (open) => {
  const page = await open("workbench");
  const [game, forGames] = [await editor(page), await cards(page)];
  await fill(page, "source", SIGNAL);
  assert.deepEqual(await cards(page), [
    "Rules",
    "Can it be done?",
    "The plan, view by view",
    "Play",
  ]);
  assert.deepEqual([await sure(page), await page.locator(".notice.bad").count()], ["true", 0]);
  await assertAccessible(page);
  await fill(page, "set-SIGNS", "2");
  assert.equal(await sure(page), "false");
  assert.match(await page.innerText(".ruling"), /2\/3.*proved.*Why no plan is sure/s);
  await fill(page, "source", game);
  assert.deepEqual(await cards(page), forGames);
  assert.equal(await page.locator(".stale:visible").count(), 0);
});

test("each example is on offer, and gets a verdict and a round", async (open) => {
  const page = await open("workbench");
  for (const file of readdirSync(path.join(WEB, "../puzzles"))) {
    await choose(page, "example", path.parse(file).name);
    const isJudge = (await editor(page)).includes("def judge(");
    const expected = isJudge ? /surewin stress/ : /The referee played the plan/;
    assert.match(await page.innerText(".ruling"), expected, file);
    if (!isJudge) assert.equal(await status(page), "open", file);
  }
});

test("an error marks its line, and takes the verdict away", async (open) => {
  const page = await open("workbench", { storage: kept({ rules: SIGNAL }) });
  for (const broken of ["== n // 0", "== (n"]) {
    await fill(page, "source", SIGNAL.replace("== n", broken));
    assert.match(await page.innerText(".problem"), /Line 5/);
    assert.deepEqual(await cards(page), ["Rules", "Can it be done?"]);
    assert.equal(await page.locator("[data-sure]").count(), 0);
    await fill(page, "source", SIGNAL);
    assert.deepEqual([await sure(page), await page.innerText(".problem")], ["true", ""]);
  }
  await fill(page, "source", "N = 1\ndef judge(run):\n    return run('1') == '1'\n");
  await fill(page, "set-N", "2");
  assert.match(await page.innerText(".ruling"), /surewin stress rules.py --set N=2/);
  assert.equal(await page.locator(".notice.bad").count(), 0);
});

test("a long search shows no earlier verdict, and can be cancelled", async (open) => {
  const slow = "    for _ in range(N**4): pass\n    return ask";
  const rules = SIGNAL.replace("    return ask", slow);
  const page = await open("workbench", { storage: kept({ rules }) });
  assert.equal(await sure(page), "true");
  await key(page, "set-N").fill("50");
  await key(page, "set-SIGNS").fill("50");
  await page.locator("[data-sure]").waitFor({ state: "detached" });
  await press(page, "cancel-plan");
  assert.deepEqual(await cards(page), ["Rules", "Can it be done?"]);
  assert.equal(await focused(page), "again-plan");
  await fill(page, "set-N", "2");
  assert.equal(await sure(page), "true");
});

test("by keyboard, the tables win a round, and no move searches again", async (open) => {
  const page = await open("workbench", { storage: kept({ rules: SIGNAL }) });
  const searches = asked(page, ({ op }) => op === "plan");
  const choose = async (answer) => {
    await key(page, `choice-${answer}`).focus();
    await type(page, "Enter");
  };
  const number = await seen(page);
  const sign = await planned(page, 0, number);
  await choose(sign);
  assert.match(await page.innerText(".roles"), new RegExp(`you answered ${sign}\\.\\s+Right`));
  assert.equal(await planned(page, 1, await seen(page)), number);
  await choose((Number(number) + 1) % 3);
  assert.deepEqual([await status(page), await focused(page)], ["lost", "retry"]);
  await type(page, "Enter");
  assert.equal(await focused(page), "choice-0");
  await press(page, "hint");
  assert.match(await page.innerText(".roles .feedback"), new RegExp(`answers ${number}`));
  await choose(number);
  assert.deepEqual([await status(page), await focused(page)], ["won", "next"]);
  await type(page, "Enter");
  assert.deepEqual([await status(page), await focused(page)], ["open", "choice-0"]);
  assert.equal(searches.length, 0);
});

test("in Chinese on a small phone, a role is kept, and many answers are typed", async (open) => {
  const storage = kept({ rules: SIGNAL.replace("3, 3", "70, 70") });
  const viewport = { width: 360, height: 640 };
  const page = await open("workbench", { storage, lang: "zh", viewport });
  await key(page, "role").selectOption({ index: 2 });
  await page.reload();
  await settled(page);
  assert.match(await page.innerText(".roles .scene"), /^B 看到/);
  const answer = await planned(page, 1, await seen(page));
  for (const [text, expected] of [
    ["七十", "open"],
    [answer, "won"],
  ]) {
    await key(page, "answer").fill(text);
    await type(page, "Enter");
    assert.equal(await status(page), expected);
    await assertAccessible(page);
  }
});

test("roles, views and answers stay text", async (open) => {
  const role = "<img src=x> **a** `b`";
  const rules = `def cases(): return range(2)
def referee(n):
    return ask(${JSON.stringify(role)}, n**2, n**3, among=["<b>", "**c**"]) == ["<b>", "**c**"][n]
`;
  const page = await open("workbench", { storage: kept({ rules, role }) });
  const play = await page.innerText(".roles");
  assert.ok(play.includes(`${role} sees n**2 = `) && play.includes("'**c**'"), play);
  await press(page, "hint", "choice-'<b>'");
  assert.notEqual(await status(page), "open");
  assert.equal(
    await page.locator(":is(.ruling, .plan, .roles) :is(img, b, strong, code)").count(),
    0,
  );
});
