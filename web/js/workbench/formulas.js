// The formulas that the engine finds, with their code.

import { EngineError, ask, complaint } from "../api.js";
import { button, h, redraw } from "../dom.js";
import { copy } from "../share.js";
import { t } from "../words.js";
import { Job } from "../job.js";

/** @import { Claim, Finding, Findings, Study } from "../types.js" */

/**
 * The words that a formula of this kind follows.
 * @param {Claim} kind
 */
export function leadIn(kind) {
  return {
    lose: t("bench-lose"),
    grundy: t("bench-grundy"),
    score: t("bench-score-is"),
    value: t("bench-value-is"),
  }[kind];
}

/** @param {Findings["hints"][number]} hint */
function drawHint({ title, lines, examples }) {
  return h(
    "div",
    { class: "lead" },
    h("p", {}, title),
    lines.length > 0 && h("pre", { class: "listing" }, lines.join("\n")),
    examples && h("p", { class: "quiet" }, examples),
  );
}

/**
 * @param {Finding} finding
 * @param {number} index
 */
function drawFinding({ kind, lines, words, cpp, python }, index) {
  const listing = h("div");
  // The code is also shown and selected, since a page served over HTTP has no clipboard.
  const offer = (/** @type {string} */ language, /** @type {string | null} */ code) =>
    code !== null &&
    button(`copy-${language}-${index}`, t("bench-copy", { language }), async () => {
      const block = h("pre", { class: "listing" }, code);
      const outcome = h("p", { class: "quiet", role: "status" });
      redraw(listing, block, outcome);
      getSelection()?.selectAllChildren(block);
      const isCopied = await copy(code);
      if (isCopied) getSelection()?.removeAllRanges();
      outcome.append(isCopied ? t("copied") : t("bench-copy-yourself"));
    });
  return h(
    "div",
    { class: "finding" },
    h("p", {}, leadIn(kind)),
    h("pre", { class: "formula" }, lines.join("\n")),
    h(
      "div",
      { class: "row" },
      h("span", { class: "quiet" }, words),
      offer("C++", cpp),
      offer("Python", python),
    ),
    listing,
  );
}

export class Formulas {
  constructor() {
    this.job = new Job("formulas", () => this.study && this.search(this.study));
    this.body = h("div", { class: "stack" });
    const heading = h("div", { class: "heading" }, h("h2", {}, t("bench-formulas")), this.job.root);
    this.root = h("section", { class: "card formulas" }, heading, this.body);
    /** @type {Study | null} */
    this.study = null;
    /** The request that the formulas on show answer. */
    this.answered = "";
  }

  outdate() {
    this.job.stop();
    this.body.classList.add("stale");
  }

  /** @param {Study} study */
  async search(study) {
    this.study = study;
    const request = JSON.stringify(study);
    if (request === this.answered) return this.body.classList.remove("stale");
    const found = await this.job.run((watch) => ask("formulas", study, watch));
    if (!found) return;
    this.body.classList.remove("stale");
    this.answered = found instanceof EngineError ? "" : request;
    if (found instanceof EngineError) return redraw(this.body, complaint(found));
    const { formulas, recurrences, hints, note } = found;
    redraw(
      this.body,
      [...formulas, ...recurrences].map(drawFinding),
      note && h("p", { class: "quiet note" }, note),
      hints.map(drawHint),
    );
  }
}
