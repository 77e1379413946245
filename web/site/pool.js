// The engine as WebAssembly. Each request has a worker to itself, which ends if it is cancelled.

import { t } from "../js/words.js";

/** @import { Engine, Watch } from "../js/types.js" */

/** A few workers wait, since a new one costs more than most requests. */
const MOST_IDLE = 3;

/** A module never gives memory back, so its worker ends once it has taken this many bytes. */
const MOST_KEPT = 64 << 20;

const hire = () => new Worker(new URL("workers/engine.js", import.meta.url));

/**
 * Sends a message, and gives the last of the replies.
 * @param {Worker} worker
 * @param {object} message
 * @param {Watch} [watch]
 * @returns {Promise<any>}
 */
function call(worker, message, watch) {
  let stop = () => {};
  return new Promise((resolve, reject) => {
    stop = reject;
    watch?.signal.addEventListener("abort", stop);
    worker.onerror = worker.onmessageerror = reject;
    worker.onmessage = ({ data }) => {
      if (data.progress) watch?.onProgress(data.progress);
      else resolve(data);
    };
    worker.postMessage(message);
  }).finally(() => watch?.signal.removeEventListener("abort", stop));
}

/** @param {{name: string, message: string}} failure */
function refusal({ name, message }) {
  // Firefox has its own name for a full stack.
  return /InternalError|call stack/.test(name + message)
    ? { kind: "limit", message: t("site-too-deep") }
    : { kind: "internal", message: t("site-crashed", { detail: message }) };
}

/** The workers that run one module. */
class Pool {
  /** @param {string} file */
  constructor(file) {
    this.url = new URL(file, import.meta.url).href;
    /** @type {Worker[]} */
    this.idle = [];
    /** @type {Promise<WebAssembly.Module> | undefined} */
    this.module = undefined;
  }

  /** A worker compiles it, since Safari 15 would need the page's policy to allow `eval`. */
  async compile() {
    const worker = hire();
    try {
      const { module, failure } = await call(worker, { url: this.url });
      if (failure) throw new Error(failure.message);
      this.idle.push(worker);
      return module;
    } catch (error) {
      worker.terminate();
      this.module = undefined;
      throw error;
    }
  }

  /**
   * @param {string} request
   * @param {Watch} [watch]
   */
  async ask(request, watch) {
    const module = await (this.module ??= this.compile());
    watch?.signal.throwIfAborted();
    const worker = this.idle.pop() ?? hire();
    let isFit = false;
    try {
      const { answer, bytes, failure } = await call(worker, { module, request }, watch);
      isFit = !failure && bytes <= MOST_KEPT;
      return failure ? { error: refusal(failure) } : JSON.parse(answer);
    } finally {
      if (isFit && this.idle.length < MOST_IDLE) this.idle.push(worker);
      else worker.terminate();
    }
  }
}

const [trainer, workbench] = [new Pool("trainer.wasm"), new Pool("workbench.wasm")];

/** @type {Engine} */
export async function askWorker(request, watch) {
  if (!globalThis.WebAssembly) return { error: { kind: "usage", message: t("site-no-wasm") } };
  const holdsFile = "rules" in request || request.op === "decode";
  return (holdsFile ? workbench : trainer).ask(JSON.stringify(request), watch);
}
