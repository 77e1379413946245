// The static site's engine against the server's. Its sizes have 32 bits, and its stack is small.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { askPage, start } from "../harness.js";

let site, page;
before(async () => {
  site = await start(true);
  page = await site.open("");
});
after(() => site.stop());

async function agreed(request) {
  const [found, expected] = await Promise.all([askPage(page, request), page.server.ask(request)]);
  // A plan ends with a hash that only the engine that wrote it reads.
  for (const it of [found, expected]) it.plan &&= it.plan.split(";")[0];
  assert.deepEqual(found, expected, JSON.stringify(request).slice(0, 400));
  return found;
}

async function examples(list) {
  const read = async (address) => (await fetch(`${address}${list}.json`)).json();
  const found = await read(page.address);
  assert.deepEqual(found, await read(page.server.address));
  assert.ok(found.length > 5);
  return found;
}

const run = (source) => ({ op: "run", rules: { source: `${source}\n    input()` }, input: "1" });

test("a seed deals the same round of every game at every level", async () => {
  const { games } = await agreed({ op: "catalogue", lang: "zh" });
  for (const { levels } of games) {
    for (const [seed, level] of levels.entries()) {
      for (const teach of [false, true]) {
        const request = { op: "round", ...level, seed, teach, analysis: true, overlay: true };
        const { choices } = await agreed(request);
        const actions = ["hint", { submit: choices?.at(-1)?.text ?? "0" }];
        assert.equal((await agreed({ ...request, actions })).error, undefined);
      }
    }
  }
});

test("proofs, and positions past 32 bits, are the same", async () => {
  const { games } = await agreed({ op: "catalogue" });
  for (const game of games.flatMap((it) => it.examples)) {
    // Their periods are unknown, so they would run to the time limit.
    if (/^grundy|^octal:0.6$/.test(game)) continue;
    // A grid's coins grow as the square of the size.
    await agreed({ op: "prove", game, size: /^turning:.*x/.test(game) ? 2 : 6 });
    for (const position of ["4294967299", "4294967297 1000000000000000000"]) {
      await agreed({ op: "explain", game, position });
      await agreed({ op: "round", game, position, actions: [{ submit: "4294967297 1" }] });
    }
  }
  const far = { op: "explain", game: "subtraction:1,3,4,3000000000,4294967298", position: "99" };
  assert.equal((await agreed(far)).error, undefined);
});

test("every example gives the same table, sample or plan", async () => {
  for (const { name, source } of await examples("examples")) {
    const { error } = await agreed({ op: "table", rules: { source }, to: 3 });
    if (["take", "wythoff", "rising"].includes(name)) {
      assert.equal(error, undefined);
      await agreed({ op: "formulas", rules: { source }, to: 12 });
    }
  }
  for (const { source, input } of await examples("problems"))
    assert.notEqual((await agreed({ op: "run", rules: { source }, input })).output, "");
  for (const { source } of await examples("puzzles"))
    assert.equal((await agreed({ op: "plan", rules: { source } })).error, undefined);
});

test("an index or a count past 32 bits is not cut", async () => {
  const uses = [
    "a[B]",
    "a[-B]",
    "a[B:], a[:B], a[::B], a[::-B], 'abc'[-B:B]",
    "a * B",
    "[] * B, '' * B",
    "len(range(B)), range(B * 2)[B], range(B * 2).index(B), range(B * 4)[::B]",
    "1 >> B, 0 << B, 1 ** B",
    "a.insert(B, 7), a.index(7, 0, B), a",
    "list(islice(a, B)), list(islice(a, 0, None, B)), list(combinations(a, B))",
    "'a b c'.split(' ', B), 'aaa'.replace('a', 'b', B), 'abc'.find('c', B)",
    "nsmallest(B, a), list(deque(a, B))",
    "[k for k in range(B, B + 3) if 'aaaa'[k:k + 1] == 'a']",
    "{B, 1, B * 2, 2, -B}, {(B, 1): 1, (1, 1): 2}, comb(B, 2), (B ** 3).bit_length()",
  ];
  const imports = ["itertools", "heapq", "collections", "math"].map((it) => `from ${it} import *`);
  for (const use of uses) {
    const main = `def main():\n    a, B = [5, 6, 8], 2**32 + 1\n    print(${use})`;
    const { error } = await agreed(run([...imports, main].join("\n")));
    assert.notEqual(error?.kind, "usage", use);
  }
  const take = "def moves(n):\n    return [n - k for k in (1, 2) if n % 2**32 >= k]";
  const table = { op: "table", rules: { source: take }, from: 2 ** 32, to: 2 ** 32 + 5 };
  assert.deepEqual((await agreed(table)).losing, [0, 3]);
});

test("calls go some hundreds deep, and endless ones end with a message", async () => {
  const down = (depth) =>
    run(`def f(n):\n    return n and 1 + f(n - 1)\ndef main():\n    print(f(${depth}))`);
  assert.equal((await agreed(down(500))).output, "500\n");
  const { error } = await askPage(page, down(150_000));
  assert.deepEqual([error.kind, /deeper than this browser/.test(error.message)], ["limit", true]);
  assert.equal((await agreed(down(5))).output, "5\n");
});
