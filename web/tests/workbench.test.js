// The workbench, from typed rules to a game played.

import assert from "node:assert/strict";

import {
  CHINESE_PHONE,
  IS_FIREFOX,
  asked,
  assertAccessible,
  browserTests,
  editor,
  fill,
  kept,
  key,
  press,
  reload,
  settled,
  type,
} from "./harness.js";

const test = browserTests();

const TAKE = "K = 3\ndef moves(n):\n    for k in range(1, min(n, K) + 1):\n        yield n - k\n";
const ENDLESS = "def moves(n):\n    while True:\n        pass\n    yield 0\n";
/** Each call is within the limit on steps, but a table takes far longer than any test. */
const SLOW =
  "def moves(a, b):\n    for k in range(2000000):\n        pass\n    if a:\n        yield 0, b\n";

const linkTo = (query) => `workbench?${new URLSearchParams(query)}`;
const upTo = (count) => [...Array(count).keys()];

/** The positions of the cells that have a class. */
function cells(page, name) {
  return page.$$eval(`.sheet td.${name}`, (all) => all.map((it) => it.dataset.position));
}

/** Collects the requests that carry rules. */
const sent = (page) => asked(page, (request) => "rules" in request);

test("typed rules for Wythoff's game give its rays, its formula, a refuted guess and a game", async (open) => {
  const page = await open("workbench", { storage: kept({ rules: "" }) });
  await key(page, "source").click();
  // The editor indents after a colon, and Backspace takes one indent away.
  await page.keyboard.type("def moves(a, b):\nfor k in range(1, a + b + 1):\n");
  for (const [test, move] of [
    ["a", "a - k, b"],
    ["b", "a, b - k"],
    ["min(a, b)", "a - k, b - k"],
  ]) {
    await page.keyboard.type(`if k <= ${test}:\nyield ${move}\n`);
    await page.keyboard.press("Backspace");
  }
  await fill(page, "to", "20");
  const phi = (1 + Math.sqrt(5)) / 2;
  const pairs = upTo(21)
    .map((k) => [Math.floor(k * phi), Math.floor(k * phi) + k])
    .filter(([, b]) => b <= 20);
  const rays = new Set(pairs.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  assert.deepEqual(new Set(await cells(page, "losing")), rays);

  const formula = await page.locator(".formula").first().innerText();
  assert.match(formula, /isqrt\(5 \*/);
  assert.match(await page.innerText(".finding"), /checked on \d+ positions up to \d+/);
  // Firefox cannot be told to let a page read the clipboard.
  if (!IS_FIREFOX) {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await press(page, "copy-Python-0");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(copied.includes(`return ${formula}`));
  }
  await press(page, "copy-C++-0");
  assert.match(await page.innerText(".finding .listing"), /bool loses\(wide a, wide b\)/);

  await fill(page, "guess", "a == b");
  await press(page, "check");
  assert.deepEqual(await cells(page, "wrong"), ["1 1"]);
  await fill(page, "guess", "a == c");
  await press(page, "check");
  assert.equal(await page.innerText(".verdict u"), "c");
  await fill(page, "guess", formula);
  await press(page, "check");
  assert.match(await page.innerText(".verdict .good"), /441/);
  assert.deepEqual(await cells(page, "wrong"), []);

  await page.locator(".sheet td").first().focus();
  for (const name of [...Array(4).fill("ArrowDown"), ...Array(5).fill("ArrowRight"), "Enter"]) {
    await page.keyboard.press(name);
  }
  await settled(page);
  assert.deepEqual(await cells(page, "current"), ["4 5"]);
  assert.equal((await cells(page, "option")).length, 4 + 5 + 4);
  assert.equal(await key(page, "choice-0 5").locator("small").textContent(), "5");
  await assertAccessible(page);
  await press(page, "analysis", "fold-Choose from a list, or type");
  assert.equal(await page.locator(".choice small").count(), 0);
  while (await page.locator('[data-status="open"]').count()) {
    const options = await page.locator(".choice span").allInnerTexts();
    await press(page, `choice-${options.find((it) => rays.has(it))}`);
  }
  assert.equal(await page.locator('[data-status="won"]').count(), 1);

  await press(page, "view-map");
  const { width } = await page.locator(".map").boundingBox();
  await page.locator(".map").click({ position: { x: (width * 10.5) / 21, y: (width * 6.5) / 21 } });
  await settled(page);
  assert.equal(await page.innerText(".game h2"), "Play from 6 10");
  assert.match(await page.innerText(".readout"), /value 0, and the mover loses/);
  await assertAccessible(page);
});

test("in Chinese on a phone, it recovers from a syntax error and from an endless loop", async (open) => {
  const storage = kept({ rules: TAKE, to: 12 });
  const page = await open("workbench", { storage, ...CHINESE_PHONE });
  assert.equal(await page.innerText("h1"), "工作台");
  await assertAccessible(page);
  for (const [source, line] of [
    [TAKE.replace("+ 1):", "+ 1)"), /^3$/],
    [ENDLESS, /^[23]$/],
  ]) {
    await fill(page, "source", source);
    assert.match(await page.getAttribute(".faulty-line", "data-line"), line);
    assert.match(await page.innerText(".problem p"), /：.*\p{Script=Han}/u);
    assert.equal(await page.locator(".values.stale td.losing").count(), 4);
  }
  await press(page, "go-to-error");
  assert.match(await page.evaluate(() => String(getSelection())), /^(while|True|pass)/);
  await fill(page, "source", TAKE.replace("3", "4"));
  assert.equal(await page.locator(".faulty-line, .stale, .problem *").count(), 0);
  assert.deepEqual(await cells(page, "losing"), ["0", "5", "10"]);

  await fill(page, "set-K", "2 * 3");
  assert.deepEqual(await cells(page, "losing"), ["0", "7"]);
  await fill(page, "width", "7");
  assert.equal(await page.locator(".sheet th + td.losing").count(), 2);
  await page.reload();
  await settled(page);
  assert.equal(await editor(page), TAKE.replace("3", "4"));
  assert.equal(await page.locator(".sheet th + td.losing").count(), 2);
});

test("a score gets a formula and a test, and a game with no pattern gets hints", async (open) => {
  const rules = 'PLAY = "score"\ndef moves(n):\n    return [gain(1, n - 1)] if n else []\n';
  const page = await open("workbench", { storage: kept({ rules, score: "min(n, 1)" }) });
  assert.match(await page.innerText(".finding"), /The score is\s+n % 2/);
  assert.equal(await key(page, "claim").inputValue(), "score");
  assert.deepEqual(await cells(page, "wrong"), ["2"]);

  await fill(
    page,
    "source",
    "def moves(n):\n    return [n - k * k for k in range(1, 99) if k * k <= n]\n",
  );
  assert.match(await page.innerText(".lead >> nth=-1"), /first losing positions[^]*0, 2, 5, 7, 10/);
  await assertAccessible(page);
});

test("markup in rules, a position, an error or a guess stays text", async (open) => {
  const tag = "<img/src=x/onerror=alert(1)>";
  const rules = `# </textarea>${tag}\nTAG = "${tag}"\nprint(TAG)\ndef positions(size):\n    yield TAG\ndef moves(s: str):\n    if s == TAG:\n        yield "<b>x</b>"\n`;
  const page = await open(linkTo({ rules, lose: `s == "${tag}" )`, position: tag }));
  await press(page, "run");
  assert.equal(await editor(page), rules);
  assert.equal(await key(page, "set-TAG").inputValue(), `"${tag}"`);
  for (const place of [".sheet td", ".printed", ".game h2", ".caption", ".verdict pre"]) {
    assert.ok((await page.innerText(place)).includes(tag), place);
  }
  assert.equal(await page.textContent(".choice span"), "<b>x</b>");
  await fill(page, "source", `def moves(n):\n    assert False, "${tag}"\n    yield 0\n`);
  assert.ok((await page.innerText(".problem")).includes(tag));
  assert.equal(await page.locator("main img").count(), 0);
});

test("a link's rules wait for a click, even when they have been edited", async (open) => {
  const author = await open("workbench", { storage: kept({ rules: TAKE, set: "K=5", to: 13 }) });
  await press(author, "share");
  const hash = new URL(await author.inputValue(".shared-link")).hash;

  const page = await open("");
  const requests = sent(page);
  await page.goto(page.address + hash);
  await key(page, "run").waitFor();
  await reload(page);
  await press(page, "lang");
  await page.getByText("这份规则来自链接").waitFor();
  await press(page, "check");
  assert.equal(await editor(page), TAKE);
  assert.equal(await key(page, "set-K").inputValue(), "5");
  assert.equal(requests.length, 0);
  await press(page, "run", "view-grid");
  assert.deepEqual(await cells(page, "losing"), ["0", "6", "12"]);
  assert.ok(requests.length > 0, "rules that are sent are noticed");

  await reload(page);
  requests.length = 0;
  await fill(page, "source", `${TAKE}# mine`);
  await reload(page);
  assert.equal(await editor(page), `${TAKE}# mine`);
  assert.equal(requests.length, 0);
  await key(page, "source").click();
  await type(page, "Control+Enter");
  assert.deepEqual(await cells(page, "losing"), ["0", "6", "12"]);
  assert.equal(await editor(page), `${TAKE}# mine`);
});

test("damaged storage and a garbled link leave it working", async (open) => {
  const storage = JSON.stringify({ workbench: { query: 7 }, theme: "dark" });
  const page = await open("workbench?set=K&to=x", { storage });
  assert.match(await editor(page), /Wythoff/);
  const garbage = {
    to: "1e99",
    from: "",
    width: 0,
    slice: "x",
    set: "NONE=1",
    fix: "=",
    position: "?",
  };
  await page.goto(`${page.address}#/${linkTo({ rules: TAKE, ...garbage })}`);
  await press(page, "run");
  assert.deepEqual((await cells(page, "losing")).slice(0, 3), ["0", "4", "8"]);
});

test("long work shows progress, and is dropped when cancelled, outdated or left", async (open) => {
  const page = await open("workbench", { storage: kept({ rules: TAKE }) });
  const isTable = (request) => request.op === "table";
  const ways = [
    () => editor(page, TAKE),
    () => key(page, "cancel-table").click(),
    () => page.click(".brand"),
  ];
  for (const leave of ways) {
    if (await key(page, "again-table").count()) await key(page, "again-table").click();
    else await editor(page, SLOW);
    await page
      .locator('[data-job="table"]')
      .getByText(/\d+ positions/)
      .waitFor();
    await Promise.all([page.waitForEvent("cancelled", isTable), leave()]);
    await settled(page);
  }
});

test("the trainer answers while runaway rules are being sent", async (open) => {
  const page = await open("");
  const runaways = [
    ENDLESS,
    SLOW,
    "def moves(n):\n    yield n + 1\n",
    "def f(n):\n    return f(n + 1)\ndef moves(n):\n    yield f(n)\n",
    "def moves(n):\n    row = [0]\n    while True:\n        row = row + row\n    yield 0\n",
    `def moves(n):\n    yield ${"(".repeat(50000)}0${")".repeat(50000)}\n`,
  ];
  const stop = new AbortController();
  const answers = [];
  const flood = runaways.map(async (source) => {
    try {
      for (;;) {
        answers.push(await page.server.ask({ op: "table", rules: { source } }, stop.signal));
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    } catch (error) {
      return error.name;
    }
  });
  try {
    await page.goto(`${page.address}#/nim/play?position=0+3`);
    await press(page, "spot-1:0");
    assert.equal(await page.locator('[data-status="won"]').count(), 1);
  } finally {
    stop.abort();
  }
  // Only the abort ended them, so the server never dropped one.
  assert.deepEqual(new Set(await Promise.all(flood)), new Set(["AbortError"]));
  assert.ok(answers.length > 0);
  assert.deepEqual(
    answers.filter((it) => !["limit", "rules"].includes(it.error?.kind)),
    [],
  );
});

test("labels stay text, and their moves are marked in a table of payoffs", async (open) => {
  const rules = [
    'PLAY = "minimax"',
    "def payoff(n): return -2",
    "def moves(n): return [named(f'<b>{k}</b>', gain(1, n - k)) for k in (1, 2) if k <= n]",
  ].join("\n");
  const page = await open("workbench", { storage: kept({ rules }) });
  await page.locator('.sheet td[aria-label^="Position 7:"]').click();
  await settled(page);
  await press(page, "fold-Choose from a list, or type");
  assert.deepEqual(await page.locator(".choice span").allInnerTexts(), ["<b>1</b>", "<b>2</b>"]);
  assert.deepEqual(await cells(page, "option"), ["5", "6"]);
  await press(page, "choice-<b>1</b>");
  assert.deepEqual(await cells(page, "current"), ["4"]);
  assert.equal(await page.getByText("The payoff is negative").count(), 1);
});
