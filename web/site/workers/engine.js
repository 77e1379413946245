// Compiles a module of `web/wasm`, or answers requests with one.

/** Milliseconds between two messages of progress. */
const PROGRESS_INTERVAL = 200;

/** @type {{memory: WebAssembly.Memory, respond: () => void} | undefined} */
let engine;
let [request, answer] = [new Uint8Array(), ""];
let [started, told] = [0, 0];

/** @type {(start: number, length: number) => Uint8Array} */
const bytesAt = (start, length) =>
  new Uint8Array(engine?.memory.buffer ?? new ArrayBuffer(), start >>> 0, length);

const worker = {
  length: () => request.length,
  /** @type {(start: number) => void} */
  fill: (start) => bytesAt(start, request.length).set(request),
  /** @type {(start: number, length: number) => void} */
  answer(start, length) {
    answer = new TextDecoder().decode(bytesAt(start, length));
  },
  /** @type {(states: number, done: number, total: number) => number} */
  report(states, done, total) {
    const now = performance.now();
    if (now - told >= PROGRESS_INTERVAL) {
      told = now;
      postMessage({ progress: { states, done, total } });
    }
    return now - started;
  },
};

/** @param {string} url */
async function compile(url) {
  // Not as a stream, which needs a media type that many hosts do not give.
  return { module: await WebAssembly.compile(await (await fetch(url)).arrayBuffer()) };
}

/** @param {{module: WebAssembly.Module, request: string}} job */
async function respond(job) {
  engine ??= /** @type {NonNullable<typeof engine>} */ (
    (await WebAssembly.instantiate(job.module, { worker })).exports
  );
  request = new TextEncoder().encode(job.request);
  started = told = performance.now();
  engine.respond();
  return { answer, bytes: engine.memory.buffer.byteLength };
}

onmessage = async ({ data }) => {
  const work = data.url ? compile(data.url) : respond(data);
  postMessage(await work.catch(({ name, message }) => ({ failure: { name, message } })));
};
