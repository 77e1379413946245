// The one way to the engine.

import { h } from "./dom.js";
import { askServer } from "./server.js";
import { lang, t } from "./words.js";

/** @import { Engine, Example, Operations, Output, Watch } from "./types.js" */

/**
 * @typedef {object} Refusal
 * @property {string} kind
 * @property {string} message
 * @property {string[]} [notes]
 * @property {"rules" | "guess"} [within]
 * @property {number} [line]
 * @property {number} [column]
 * @property {number} [length]
 */

export class EngineError extends Error {
  /**
   * @param {Refusal} refusal
   * @param {Partial<Output>} partial What had been printed by then.
   */
  constructor(refusal, partial = {}) {
    super(refusal.message);
    this.refusal = refusal;
    this.partial = partial;
  }
}

const unreachable = () => ({ kind: "network", message: t("unreachable") });

let engine = askServer;

/**
 * The static site brings its own engine.
 * @param {Engine} own
 */
export function useEngine(own) {
  engine = own;
}

/**
 * @template {keyof Operations} Op
 * @param {Op} op
 * @param {Operations[Op][0]} request
 * @param {Watch} [watch]
 * @returns {Promise<Operations[Op][1]>}
 */
export async function ask(op, request, watch) {
  const answer = await engine({ op, lang: lang(), ...request }, watch).catch(() => ({
    error: unreachable(),
  }));
  watch?.signal.throwIfAborted();
  if (answer.error) throw new EngineError(answer.error, answer);
  return answer;
}

/**
 * @param {"examples" | "problems" | "puzzles"} list
 * @returns {Promise<Example[]>}
 */
export function fetchExamples(list) {
  return fetch(`${list}.json`)
    .then((response) => response.json())
    .catch(() => Promise.reject(new EngineError(unreachable())));
}

/**
 * Shows why the engine refused. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 */
export function complaint(error) {
  if (!(error instanceof EngineError)) throw error;
  const { message, notes = [] } = error.refusal;
  const paragraphs = [t("refused", { message }), ...notes].map((text) => h("p", {}, text));
  return h("div", { class: "notice bad", role: "alert" }, paragraphs);
}

/** A seed that is short in a link. */
export function freshSeed() {
  return Math.floor(Math.random() * 1e6);
}
