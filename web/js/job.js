// Long work, one piece at a time, with its progress and a way to cancel it.

import { EngineError } from "./api.js";
import { announce, button, h, redraw } from "./dom.js";
import { t } from "./words.js";

/** @import { Progress, Watch } from "./types.js" */

/** Work that ends within this many milliseconds shows no progress. */
const GRACE = 300;

/**
 * Waits for quick work. Slow work goes on, and shows its progress once its view is on the page.
 * @param {Promise<unknown>} work
 */
export function briefly(work) {
  return Promise.race([work, new Promise((resolve) => setTimeout(resolve, GRACE))]);
}

export class Job {
  /**
   * @param {string} name
   * @param {() => unknown} again Starts the work afresh once the user has cancelled it.
   */
  constructor(name, again) {
    this.name = name;
    this.again = again;
    this.root = h("div", { class: "job", "data-job": name });
    this.controller = new AbortController();
  }

  stop() {
    this.controller.abort();
    this.root.removeAttribute("aria-busy");
    redraw(this.root);
  }

  cancel() {
    this.controller.abort();
    this.root.removeAttribute("aria-busy");
    const again = button(`again-${this.name}`, t("job-again"), this.again, {
      "data-fallback": true,
    });
    redraw(this.root, h("span", {}, t("job-cancelled")), again);
    announce(t("job-cancelled"));
  }

  /**
   * Replaces the work in hand. Gives its result or the engine's refusal, or null if it was stopped.
   * @template T
   * @param {(watch: Watch) => Promise<T>} work
   * @param {number} [pause] Milliseconds to wait first, in case more is typed.
   * @returns {Promise<T | EngineError | null>}
   */
  async run(work, pause = 0) {
    this.stop();
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.root.setAttribute("aria-busy", "true");
    const bar = h("progress", { "aria-label": t("job-working") });
    const count = h("span", {}, t("job-working"));
    const cancel = button(`cancel-${this.name}`, t("job-cancel"), () => this.cancel());
    setTimeout(() => signal.aborted || redraw(this.root, bar, count, cancel), pause + GRACE);
    const onProgress = (/** @type {Progress} */ { states, done, total }) => {
      if (states > 0) count.textContent = t("job-states", { states });
      if (total > 0) bar.value = done / total;
      else bar.removeAttribute("value");
    };
    try {
      if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
      return signal.aborted ? null : await work({ signal, onProgress });
    } catch (error) {
      if (signal.aborted) return null;
      if (error instanceof EngineError) return error;
      throw error;
    } finally {
      if (!signal.aborted) this.stop();
    }
  }
}
