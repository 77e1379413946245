// What the workbench shows is true of what is typed.

import assert from "node:assert/strict";

import { browserTests, fill, kept, key, settled, texts } from "./harness.js";

const test = browserTests();
const TAKE = "def moves(n): return range(max(n - 3, 0), n)\n";

test("a result dims when what made it changes, and a dimmed table starts no game", async (open) => {
  const page = await open("workbench", { storage: kept({ rules: TAKE, lose: "n % 4 == 0" }) });
  assert.equal(await page.locator(".verdict:not(.stale) .good").count(), 1);
  await fill(page, "guess", "n % 5 == 0");
  assert.equal(await page.locator(".verdict.stale").count(), 1);
  await fill(page, "to", "30");
  assert.equal(await page.getAttribute("td.wrong", "data-position"), "4");
  assert.equal(await key(page, "length").isVisible(), false);

  await fill(page, "to", "2.5");
  assert.match(await page.innerText(".range"), /needs a whole number/);
  assert.equal(await page.locator(".values.stale").count(), 1);
  await fill(page, "to", "99999");
  assert.match(await page.innerText(".results [role=alert]"), /at most 40401 cells/);

  await fill(page, "to", "30");
  await fill(page, "source", `${TAKE}(`);
  await page.locator(".sheet td").nth(5).click();
  await settled(page);
  assert.equal(await page.locator(".game").isVisible(), false);
});

test("no formula is offered that the table beside it refutes", async (open) => {
  const rules = `def moves(h: tuple[int, ...]):
    for i, x in enumerate(h):
        for k in range(1, min(x, 25) + 1):
            yield h[:i] + (x - k,) + h[i + 1:]`;
  const page = await open("workbench", { storage: kept({ rules, length: 2, to: 40 }) });
  assert.equal((await texts(page, ".formula"))[0], "reduce(xor, [x % 26 for x in h], 0)");
});
