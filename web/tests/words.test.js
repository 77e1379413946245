// The page's sentences against its Fluent files.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { WEB } from "./harness.js";

function read(folder, ending) {
  const files = readdirSync(path.join(WEB, folder), { recursive: true }).filter((it) =>
    it.endsWith(ending),
  );
  assert.ok(files.length > 0, `${folder} has no ${ending} file`);
  return files.map((file) => readFileSync(path.join(WEB, folder, file), "utf8")).join("\n");
}

/** Each message's id, with its variables. */
function messages(lang) {
  const lines = read(`locales/${lang}`, ".ftl")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));
  return lines.map((line) => {
    assert.match(line, /^[a-z][\w-]* = (\{ \$\w+ \}|[^{}])+$/);
    return [line.split(" ")[0], ...new Set(line.match(/\$\w+/g)?.sort())].join(" ");
  });
}

test("both languages have the same messages, with the same variables", () => {
  assert.deepEqual(messages("zh").sort(), messages("en").sort());
});

test("each message is used, and defined once", () => {
  const scripts = read("js", ".js") + read("site", ".js");
  const used = new Set([...scripts.matchAll(/\bt\(\s*"([\w-]+)"/g)].map(([, id]) => id));
  assert.deepEqual(
    messages("en")
      .map((it) => it.split(" ")[0])
      .sort(),
    [...used].sort(),
  );
});
