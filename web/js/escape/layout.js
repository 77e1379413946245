// The layout that the views of the puzzle share.

import { prose } from "../blocks.js";
import { h } from "../dom.js";

/** @import { Child } from "../dom.js" */

/**
 * What has just happened, or what to do now. It is read out after each change.
 * @param {"" | "info" | "good" | "bad"} tone
 * @param {...string} paragraphs
 */
export function notice(tone, ...paragraphs) {
  const lines = paragraphs.map((text) => h("p", {}, prose(text), " "));
  return h("div", { class: `notice feedback ${tone}` }, lines);
}

/**
 * A board, and beside it the words.
 * @param {Child} stage
 * @param {...Child} side
 */
export function beside(stage, ...side) {
  return h(
    "div",
    { class: "practice" },
    h("div", { class: "stage card" }, stage),
    h("div", { class: "side" }, ...side),
  );
}

/** The button that leads on. It takes the focus when the pressed one has gone. */
export const ONWARD = { class: "primary", "data-fallback": true };

/**
 * @param {URLSearchParams} params
 * @param {number[]} sizes
 */
export function sizeIn(params, sizes) {
  return sizes.find((size) => String(size) === params.get("size"));
}
