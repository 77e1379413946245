// Builds the static site into the folder that is named, or else into target/site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";

const root = path.resolve(import.meta.dirname, "../..");
const read = (file) => readFileSync(path.resolve(root, file));

/** As the server's, but a page cannot forbid framing, and Firefox asks it before passing a module. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

const WAITING = `<p>Loading… A web server must serve this page: it does not open as a file.</p>
      <p lang="zh-Hans">正在加载……本页面需要通过网站访问，不能作为本地文件直接打开。</p>`;

function modules() {
  const build = "build --locked --package surewin-wasm --profile site";
  const how = "--target wasm32-unknown-unknown --message-format json-render-diagnostics";
  const said = execFileSync("cargo", `${build} ${how}`.split(" "), {
    cwd: root,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const built = said.match(/.+/g).flatMap((line) => JSON.parse(line).executable ?? []);
  return built.sort().map((file) => [`site/${path.basename(file)}`, read(file)]);
}

function pageFiles() {
  const within = (folder) =>
    readdirSync(path.join(root, "web", folder), { recursive: true }).map((file) =>
      [folder, ...file.split(path.sep)].join("/"),
    );
  const files = ["icon.svg", ...["js", "css", "locales", "vendor", "site"].flatMap(within)];
  const wanted = files.filter((it) => /\.(js|css|ftl|svg|txt)$/.test(it) && !/offline/.test(it));
  return wanted.sort().map((file) => [file, read(`web/${file}`)]);
}

/** The list that the server gives of a folder's examples. */
function listing(folder) {
  const files = readdirSync(path.join(root, folder)).filter((file) => file.endsWith(".py"));
  const describe = (name) => {
    const source = String(read(`${folder}/${name}.py`));
    const [en, zh] = source.split("\n").map((line) => line.replace(/^[# ]+/, ""));
    const input = folder === "problems" && String(read(`tests/problems/${name}/sample-1.in`));
    return { name, summary: { en, zh }, source, ...(input && { input }) };
  };
  const names = files.map((file) => path.basename(file, ".py"));
  return JSON.stringify(names.sort().map(describe));
}

/** All that `file` imports at once. Found by the browser, each level would cost a round trip. */
function imports(file, files, found = new Set()) {
  for (const [, name] of String(files.get(file)).matchAll(/^(?:import|}).* from "(.+)";$/gm)) {
    const next = path.posix.join(file, "..", name);
    if (!found.has(next)) imports(next, files, found.add(next));
  }
  return found;
}

function replace(text, part, replacement) {
  assert.ok(text.includes(part), `no ${part} to replace`);
  return text.replace(part, replacement);
}

function index(files) {
  const first = imports("site/start.js", files, imports("js/main.js", files));
  const scripts = [
    ...[...first].map((file) => `<link rel="modulepreload" href="${file}" />`),
    '<script type="module" src="site/start.js"></script>',
  ];
  return [
    ["<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    $&`],
    ["<script ", `${scripts.join("\n    ")}\n    $&`],
    ['<main id="page"', '$& aria-busy="true"'],
    ["<noscript>", `${WAITING}\n      $&`],
  ].reduce((text, change) => replace(text, ...change), String(read("web/index.html")));
}

function offline(files) {
  const hash = createHash("sha256");
  for (const [name, content] of files) hash.update(name).update(content);
  const build = JSON.stringify({ version: hash.digest("hex"), files: [...files.keys()] });
  return replace(
    String(read("web/site/workers/offline.js")),
    '{ version: "", files: [""] }',
    build,
  );
}

const files = new Map([
  ...pageFiles(),
  ...modules(),
  ["examples.json", listing("games")],
  ["problems.json", listing("problems")],
  ["puzzles.json", listing("puzzles")],
]);
files.set("index.html", index(files));
files.set("offline.js", offline(files));

const site = process.argv[2] ?? path.join(root, "target/site");
for (const [name, content] of files) {
  mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
  writeFileSync(path.join(site, name), content);
}
console.log(`Wrote ${files.size} files to ${site}.`);
