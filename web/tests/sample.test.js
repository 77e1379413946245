// Problem files on the workbench.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";

import {
  IS_SITE,
  WEB,
  asked,
  assertAccessible,
  browserTests,
  editor,
  fill,
  kept,
  key,
  press,
  settled,
  type,
} from "./harness.js";

const test = browserTests();

const RULES = "def moves(n):\n    return [n - k for k in STEPS if k <= n]\n";
/** It appends, so a value that was given for the table would change its answers. */
const PROBLEM = `WORD, STEPS = "win", []
${RULES}def main():
    STEPS.extend(map(int, input().split()))
    for line in open(0):
        print(WORD if wins(int(line)) else "loss")
`;

const output = (page) => key(page, "output").textContent();
const isRun = (request) => request.op === "run";

test("plain rules say how to run a sample, and following that works", async (open) => {
  const rules = `STEPS = [1, 2]\n${RULES}`;
  const page = await open("workbench", { storage: kept({ rules }) });
  assert.ok(await key(page, "input").isHidden());
  await press(page, "invitation");
  await assertAccessible(page);
  await fill(page, "source", rules + (await page.innerText(".invitation pre")));
  assert.ok(await key(page, "invitation").isHidden());
  await fill(page, "input", "6");
  assert.equal(await output(page), "No\n");
  await fill(page, "set-STEPS", "[6]");
  assert.equal(await output(page), "Yes\n");
  await fill(page, "source", rules);
  assert.ok(await key(page, "input").isHidden());
});

test("the sample runs while the table asks for a global, which the sample ignores", async (open) => {
  const page = await open("workbench", { storage: kept({ rules: PROBLEM, to: 9 }) });
  await fill(page, "input", "1 2\n3\n4\n");
  assert.equal(await output(page), "loss\nwin\n");
  assert.match(await page.innerText(".obstacle"), /from its input: STEPS/);
  assert.equal(await page.locator(".notice.bad").count(), 0);
  await assertAccessible(page);

  const requests = asked(page, isRun);
  await fill(page, "set-STEPS", "[1, 2");
  assert.match(await page.innerText(".obstacle .bad"), /STEPS/);
  assert.equal(await output(page), "loss\nwin\n");
  await fill(page, "set-STEPS", "[1, 2, 3]");
  assert.deepEqual([requests.length, await page.locator(".stale").count()], [0, 0]);
  await fill(page, "set-WORD", "<img/src=x>");
  for (const next of [() => page.reload().then(() => settled(page)), () => {}]) {
    assert.equal(await page.locator(".sheet td.losing:visible").count(), 3);
    assert.equal(await output(page), "loss\n<img/src=x>\n");
    await next();
  }
  await fill(page, "set-STEPS", "");
  assert.ok(await page.locator(".values").isHidden());
  assert.ok(await page.locator(".formulas").isHidden());
});

test("in Chinese on a small phone, an error has both lines and the output so far", async (open) => {
  const viewport = { width: 360, height: 640 };
  const page = await open("workbench", { storage: kept({ rules: PROBLEM }), lang: "zh", viewport });
  await key(page, "share").focus();
  await type(page, "Tab");
  await page.keyboard.type(`1 2\n3\n${"x".repeat(99)}`);
  await type(page, "Control+Enter");
  assert.equal(await output(page), "loss\n");
  assert.match(await page.innerText(".sample .bad"), /第 7 行[^]*输入的第 3 行/);
  assert.equal(await page.getAttribute(".faulty-line", "data-line"), "7");
  await assertAccessible(page);
  await type(page, "Tab", "Tab", "Enter");
  assert.equal(await page.evaluate(() => String(getSelection())), "int(line)");
  await fill(page, "input", "1\n1");
  assert.equal(await page.locator(".faulty-line, .sample .bad, .sample .stale").count(), 0);
});

test("an output is dimmed once it is not that of the text and the input", async (open) => {
  const page = await open("workbench", { storage: kept({ rules: PROBLEM, input: "1\n1" }) });
  const isStale = () => page.locator('.stale > [data-key="output"]').count();
  await fill(page, "source", `${PROBLEM}(`);
  assert.equal(await isStale(), 1);
  await fill(page, "input", "1\n2");
  assert.deepEqual([await output(page), await isStale()], ["win\n", 1]);
  await fill(page, "source", PROBLEM);
  assert.deepEqual([await output(page), await isStale()], ["loss\n", 0]);

  const slow = PROBLEM.replace("    return", "    for _ in range(n * 99): pass\n    return");
  await fill(page, "source", slow);
  for (const [leave, stale] of [
    [() => key(page, "cancel-sample").click(), 1],
    [() => key(page, "input").fill("1\n2"), 0],
  ]) {
    await key(page, "input").fill(`1\n${400_000 + stale}`);
    await key(page, "cancel-sample").waitFor();
    await Promise.all([page.waitForEvent("cancelled", isRun), leave()]);
    await settled(page);
    assert.deepEqual([await output(page), await isStale()], ["loss\n", stale]);
  }
});

test("a link's input waits with its rules, and a long one costs no rules", async (open) => {
  const author = await open("workbench", { storage: kept({ rules: PROBLEM, input: "1\n1" }) });
  await press(author, "share");
  const page = await open(new URL(await author.inputValue(".shared-link")).hash.slice(2));
  const requests = asked(page, isRun);
  assert.equal(await key(page, "input").inputValue(), "1\n1");
  await fill(page, "input", "1\n2");
  assert.equal(requests.length, 0);
  await press(page, "run");
  assert.deepEqual([await output(page), requests.length], ["loss\n", 1]);

  const echo = "def main(): print(input() * 2)";
  await fill(page, "input", "a".repeat(40_000));
  await fill(page, "source", echo);
  assert.equal((await output(page)).length, 65_536);
  assert.match(await page.innerText(".sample"), /too long to keep[^]*cut short/);
  await assertAccessible(page);
  await fill(page, "input", "a".repeat(600_000));
  if (!IS_SITE) {
    assert.match(await page.innerText(".sample .bad"), /512 KB/);
    assert.match(page.problems.pop(), /413/);
  }
  await page.reload();
  await settled(page);
  assert.equal(await editor(page), echo);
});

test("each example problem answers its sample", async (open) => {
  const page = await open("workbench", { storage: kept({ rules: "" }) });
  const files = readdirSync(path.join(WEB, "../problems"));
  assert.ok(files.length > 0);
  for (const name of files.map((file) => path.basename(file, ".py"))) {
    await key(page, "example").selectOption(name);
    // The search for formulas may go on for seconds, and the next example ends it.
    await page.waitForFunction(
      (it) => document.querySelector("[data-key=name]").value === it,
      name,
    );
    await page.waitForSelector(':not(.stale) > [data-key="output"]:not(:empty)');
    const expected = readFileSync(path.join(WEB, `../tests/problems/${name}/sample-1.out`), "utf8");
    assert.equal(await output(page), expected, name);
  }
});
