// A view that is drawn afresh from its state, and the layout that such views share.

import { complaint } from "../api.js";
import { prose } from "../blocks.js";
import { announce, h, redraw } from "../dom.js";
import { remember } from "../route.js";

/** @import { Child } from "../dom.js" */
/** @import { Params } from "../route.js" */

/**
 * @template S
 * @typedef {(change: Partial<S> | ((state: S) => Partial<S> | Promise<Partial<S>>)) => unknown} Change
 */

/**
 * Changes are applied one at a time, so that quick clicks build on each other.
 * @template {object} S
 * @param {S} state It is changed in place.
 * @param {(state: S, change: Change<S>) => Promise<Child>} draw
 * @param {(state: S) => Params} [address]
 */
export async function live(state, draw, address) {
  const root = h("div", { class: "play escape" });
  let [queue, waiting] = [Promise.resolve(), 0];

  /** @type {Change<S>} */
  function change(wanted) {
    waiting += 1;
    root.setAttribute("aria-busy", "true");
    queue = queue.then(async () => {
      try {
        Object.assign(state, typeof wanted === "function" ? await wanted(state) : wanted);
        redraw(root, await draw(state, change));
        if (address) remember(root, address(state));
        if (root.isConnected) announce(root.querySelector(".feedback")?.textContent ?? "");
      } catch (error) {
        root.querySelector("[role=alert]")?.remove();
        root.prepend(complaint(error));
      }
      if (--waiting === 0) root.removeAttribute("aria-busy");
    });
    return queue;
  }

  await change({});
  return root;
}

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
 * @param {number[]} sizes
 * @returns {[number, string][]}
 */
export function sizeOptions(sizes) {
  return sizes.map((size) => [size, String(size)]);
}

/**
 * @param {URLSearchParams} params
 * @param {number[]} sizes
 */
export function sizeIn(params, sizes) {
  return sizes.find((size) => String(size) === params.get("size"));
}
