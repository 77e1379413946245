// A view that is drawn afresh from its state.

import { complaint } from "./api.js";
import { announce, h, redraw } from "./dom.js";
import { remember } from "./route.js";

/** @import { Child } from "./dom.js" */
/** @import { Params } from "./route.js" */

/**
 * @template S
 * @typedef {(change: Partial<S> | ((state: S) => Partial<S> | Promise<Partial<S>>)) => unknown} Change
 */

/**
 * Changes are applied one at a time, so that quick clicks build on each other.
 * @template {object} S
 * @param {string} classes
 * @param {S} state It is changed in place.
 * @param {(state: S, change: Change<S>) => Promise<Child>} draw
 * @param {(state: S) => Params} [address]
 */
export async function live(classes, state, draw, address) {
  const root = h("div", { class: classes });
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
