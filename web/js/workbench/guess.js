// The user's own formula, and the engine's verdict on it.

import { EngineError, ask, complaint } from "../api.js";
import { h, redraw } from "../dom.js";
import { t } from "../words.js";
import { splitAt } from "./editor.js";
import { CODE, onTyping } from "./fields.js";
import { leadIn } from "./formulas.js";
import { CLAIMS } from "./work.js";
import { Job } from "../job.js";

/** @import { Study } from "../types.js" */
/** @import { TableView } from "./table.js" */
/** @import { Work } from "./work.js" */

export class Guess {
  /**
   * @param {Work} work
   * @param {TableView} table
   * @param {() => unknown} onChange
   */
  constructor(work, table, onChange) {
    this.work = work;
    this.table = table;
    this.job = new Job("guess", () => this.check());
    /** @type {Study | null} What the table shows, or null while that is out of date. */
    this.study = null;
    this.verdict = h("div", { class: "verdict", role: "status" });
    this.claim = h(
      "select",
      { "data-key": "claim", "aria-label": t("bench-claim") },
      CLAIMS.map((value) => h("option", { value }, leadIn(value))),
    );
    this.input = h("input", { ...CODE, "data-key": "guess", "aria-label": t("bench-guess") });
    this.button = h("button", { "data-key": "check" }, t("bench-check"));
    [this.claim.value, this.input.value] = [work.claim, work.guess];
    const edit = () => {
      work.claim = CLAIMS[this.claim.selectedIndex];
      work.guess = this.input.value.trim();
      this.job.stop();
      this.verdict.classList.add("stale");
      table.mark({ wrong: [] });
      onChange();
    };
    onTyping(this.input, edit);
    this.claim.addEventListener("change", edit);
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.check();
    };
    this.root = h(
      "section",
      { class: "card guess" },
      h("div", { class: "heading" }, h("h2", {}, t("bench-guess")), this.job.root),
      h("form", { class: "row", onsubmit }, this.claim, this.input, this.button),
      this.verdict,
    );
  }

  outdate() {
    this.job.stop();
    this.study = null;
    this.verdict.classList.add("stale");
  }

  async check() {
    const { study, table } = this;
    const { claim: kind, guess: expr } = this.work;
    this.job.stop();
    this.verdict.classList.remove("stale");
    table.mark({ wrong: [] });
    redraw(this.verdict, expr && !study && h("p", { class: "quiet" }, t("bench-guess-waits")));
    if (!expr || !study) return;
    const answer = await this.job.run((watch) => ask("check", { ...study, kind, expr }, watch));
    if (!answer) return;
    if (answer instanceof EngineError) {
      const notice = complaint(answer);
      if (answer.refusal.within === "guess") {
        const [before, wrong] = splitAt(expr, answer.refusal);
        const after = expr.slice(before.length + wrong.length);
        notice.append(h("pre", {}, before, h("u", {}, wrong || " "), after));
      }
      return redraw(this.verdict, notice);
    }
    const { counterexample, sentences } = answer;
    const isRefuted = counterexample !== null;
    const isOutside = isRefuted && !table.reveal(counterexample);
    table.mark({ wrong: isRefuted ? [counterexample] : [] });
    const texts = isOutside ? [...sentences, t("bench-outside")] : sentences;
    const paragraphs = texts.map((text) => h("p", {}, text));
    redraw(this.verdict, h("div", { class: `notice ${isRefuted ? "bad" : "good"}` }, paragraphs));
  }
}
