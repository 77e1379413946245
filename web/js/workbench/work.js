// All that the user has set on the workbench. A link and the browser's store hold it as one query.

import { numberIn } from "../route.js";

/** @import { Claim, Loaded, Rules, Study } from "../types.js" */

/**
 * @typedef {object} Work
 * @property {string} name
 * @property {string} source
 * @property {string} input A problem file's sample.
 * @property {Map<string, string>} settings The constants that differ from the source's.
 * @property {Map<string, string>} fixed
 * @property {number} [from]
 * @property {number} [to]
 * @property {number} [length]
 * @property {"outcome"} [answer]
 * @property {"map"} [view]
 * @property {number} [width]
 * @property {number[]} slice The value of each axis before the last two.
 * @property {Claim} claim
 * @property {string} guess
 * @property {string} [position] Where the game starts.
 * @property {string} [role] The one to play in a puzzle.
 */

/** @type {Claim[]} */
export const CLAIMS = ["lose", "grundy", "score", "value"];

export const USUAL_NAME = "rules";
export const LONGEST_NAME = 60;
export const WIDEST = 1000;

/** A large test would fill the store, and then the rules could not be kept either. */
export const LONGEST_KEPT_INPUT = 20_000;

/**
 * @param {URLSearchParams} params
 * @returns {Work}
 */
export function readWork(params) {
  const pairs = (/** @type {string} */ name) => {
    const matches = params.getAll(name).map((it) => it.match(/^([^=]+)=(.+)$/s));
    return new Map(matches.flatMap((it) => (it ? [[it[1], it[2]]] : [])));
  };
  const whole = (/** @type {string | null} */ text) =>
    /^-?\d{1,15}$/.test(text ?? "") ? Number(text) : undefined;
  const text = (/** @type {string} */ name) => (params.get(name) ?? "").replace(/\r\n?/g, "\n");
  const claim = CLAIMS.find((it) => it !== "lose" && params.has(it)) ?? "lose";
  return {
    name: text("name").slice(0, LONGEST_NAME) || USUAL_NAME,
    source: text("rules"),
    input: text("input"),
    settings: pairs("set"),
    fixed: pairs("fix"),
    from: whole(params.get("from")),
    to: whole(params.get("to")),
    length: numberIn(params, "length"),
    answer: params.get("answer") === "outcome" ? "outcome" : undefined,
    view: params.get("view") === "map" ? "map" : undefined,
    width: numberIn(params, "width", 1, WIDEST),
    slice: params.getAll("slice").map((it) => whole(it) ?? 0),
    claim,
    guess: params.get(claim) ?? "",
    position: params.get("position") ?? undefined,
    role: params.get("role") ?? undefined,
  };
}

/** @param {Work} work */
export function writeWork(work) {
  const { name, source, input, settings, fixed, slice, claim, guess, ...plain } = work;
  const params = new URLSearchParams({ rules: source });
  if (name !== USUAL_NAME) params.append("name", name);
  if (input && input.length <= LONGEST_KEPT_INPUT) params.append("input", input);
  settings.forEach((value, name) => params.append("set", `${name}=${value}`));
  fixed.forEach((value, name) => params.append("fix", `${name}=${value}`));
  slice.forEach((value) => params.append("slice", String(value)));
  if (guess) params.append(claim, guess);
  for (const [name, value] of Object.entries(plain)) {
    if (value !== undefined) params.append(name, String(value));
  }
  return params;
}

/**
 * The part of a query that took thought, without what a click on the table sets.
 * @param {string} query
 */
export function authored(query) {
  const looks = { position: undefined, view: undefined, role: undefined, slice: [] };
  return String(writeWork({ ...readWork(new URLSearchParams(query)), ...looks }));
}

/**
 * Leaves out names that an edit has taken from the rules.
 * @param {Map<string, string>} values
 * @param {string[]} names
 */
const only = (values, names) =>
  Object.fromEntries([...values].filter(([name]) => names.includes(name)));

/**
 * @param {Work} work
 * @param {string[]} names The settings that apply.
 * @returns {Rules}
 */
export function rulesOf({ source, settings }, names) {
  return { source, settings: only(settings, names) };
}

/**
 * What to ask the engine about.
 * @param {Work} work
 * @param {Rules} rules
 * @param {Loaded} loaded
 * @returns {Study}
 */
export function studyOf({ fixed, from, to, length }, rules, { parameters }) {
  return { rules, from, to, length, fixed: only(fixed, parameters) };
}
