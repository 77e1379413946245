// What serves the page in tests and benchmarks: the real server, and a plain host of files.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";

const TARGET = path.resolve(import.meta.dirname, "../../target");
export const SITE_FOLDER = path.join(TARGET, "site");

export async function startServer() {
  const binary = process.env.SUREWIN ?? path.join(TARGET, "debug/surewin");
  const server = spawn(binary, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill());
  let address;
  for await (const line of createInterface({ input: server.stdout })) {
    address = line.match(/http:\/\/[\d.:]+\//)?.[0];
    if (address) break;
  }
  server.stdout.resume();
  return {
    address,
    /** The answer to a request, without any page. */
    async ask(request, signal) {
      const [headers, body] = [{ "Content-Type": "application/json" }, JSON.stringify(request)];
      return (await fetch(`${address}api/v1`, { method: "POST", headers, body, signal })).json();
    },
    stop: () => server.kill() && once(server, "exit"),
  };
}

const SUB_PATH = "/~coach/%E5%8D%9A%E5%BC%88/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * Serves the built site under a sub-path. Like some real hosts, it knows few media types and
 * redirects index.html. `served` lists what it has sent, and `edit` may change a file on its way.
 */
export async function startHost() {
  const host = { served: new Map(), edit: (_, content) => content };
  const server = createServer(async ({ url }, response) => {
    const [address] = url.split("?");
    const name = address.startsWith(SUB_PATH) ? address.slice(SUB_PATH.length) : "none";
    if (name === "index.html") return response.writeHead(308, { Location: SUB_PATH }).end();
    const file = name || "index.html";
    const found = await readFile(path.join(SITE_FOLDER, file)).catch(() => null);
    const content = found && host.edit(file, found);
    if (!content) return response.writeHead(404).end();
    host.served.set(file, content);
    response.setHeader("Content-Type", TYPES[path.extname(file)] ?? "application/octet-stream");
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, {
    address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    stop: () => server.close().closeAllConnections(),
  });
}
