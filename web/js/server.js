// The engine behind `surewin serve`.

/** @import { Engine, Watch } from "./types.js" */

/**
 * Reads lines of progress, and then the answer.
 * @param {Response} response
 * @param {Watch} watch
 */
async function follow(response, { onProgress }) {
  const body = /** @type {ReadableStream} */ (response.body);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let [rest, answer] = ["", undefined];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.progress) onProgress(line.progress);
      else answer = line;
    }
  }
  return answer ?? JSON.parse(rest);
}

/** @type {Engine} */
export async function askServer(request, watch) {
  const headers = {
    "Content-Type": "application/json",
    Accept: watch ? "application/x-ndjson" : "application/json",
  };
  const body = JSON.stringify(request);
  const response = await fetch("api/v1", { method: "POST", headers, body, signal: watch?.signal });
  return watch ? follow(response, watch) : response.json();
}
