// Runs the rules after each change: first the table, then the game, the guess and the formulas.
// A problem file's sample runs beside them, and a puzzle file has a search in their place.

import { EngineError, ask, complaint } from "../api.js";
import { h, redraw } from "../dom.js";
import { t } from "../words.js";
import { Editor } from "./editor.js";
import { Fields } from "./fields.js";
import { Formulas } from "./formulas.js";
import { Game } from "./game.js";
import { Guess } from "./guess.js";
import { Job } from "../job.js";
import { Puzzle } from "./puzzle.js";
import { Reports, listing } from "./reports.js";
import { Sample } from "./sample.js";
import { TableView } from "./table.js";
import { rulesOf, studyOf } from "./work.js";

/** @import { Outline, Rules, Watch } from "../types.js" */
/** @import { Work } from "./work.js" */

/** How long typing must pause before the rules run, in milliseconds. */
const PAUSE = 450;

export class Bench {
  /**
   * @param {Work} work
   * @param {boolean} isHeld While it is, nothing is sent to the server.
   * @param {() => unknown} onChange
   */
  constructor(work, isHeld, onChange) {
    this.work = work;
    this.isHeld = isHeld;
    this.onChange = onChange;
    /** Counts the runs, so that a stale one starts nothing more. */
    this.runs = 0;
    /** @type {Rules | null} Those of the table on show, unless it is out of date. */
    this.rules = null;
    this.root = h("div", { class: "workbench" });
    this.job = new Job("table", () => this.run());
    this.problem = h("div", { class: "problem" });
    /** Why a problem file has no table. While it says so, no old table is shown. */
    this.obstacle = h("div", { class: "obstacle" });
    this.printed = h("div", { class: "printed" });
    /** Why the range has no table, though the rules are sound. */
    this.rangeProblem = h("div", { class: "problem" });
    this.editor = new Editor(work.source, (source) => this.edit(source));
    this.reports = new Reports(this.editor);
    this.sample = new Sample(work, this.reports, () => {
      onChange();
      this.sample.run(PAUSE);
    });
    this.fields = new Fields(work, () => {
      onChange();
      this.run(PAUSE);
    });
    this.table = new TableView(work, {
      onView: onChange,
      onChoose: (position) => this.choose(position),
    });
    this.game = new Game(this.table, () => this.choose(undefined));
    this.guess = new Guess(work, this.table, onChange);
    this.formulas = new Formulas();
    this.puzzle = new Puzzle(work, {
      onChange,
      again: () => this.run(),
      report: (error, printed) => this.report(error, printed),
    });
  }

  /** @param {string} source */
  edit(source) {
    this.work.source = source;
    this.reports.forget();
    this.onChange();
    this.run(PAUSE);
  }

  /** @param {string | undefined} position */
  async choose(position) {
    if (position !== undefined && !this.rules) return;
    this.work.position = position;
    this.onChange();
    if (position === undefined || !this.rules) {
      this.game.close();
      return this.table.root.querySelector(/** @type {"td"} */ ("[tabindex]"))?.focus();
    }
    await this.game.start(this.rules, position, true);
    this.game.root.scrollIntoView({ block: "nearest" });
  }

  stop() {
    this.runs++;
    this.rules = null;
    this.job.stop();
    this.sample.rules = null;
    this.sample.outdate();
    this.game.outdate();
    this.formulas.outdate();
    this.guess.outdate();
    this.puzzle.outdate();
  }

  close() {
    this.stop();
    this.editor.view.destroy();
  }

  async run(pause = 0) {
    if (this.isHeld) return;
    const { work, table, game, guess } = this;
    this.stop();
    const mine = this.runs;
    for (const part of [table.root, ...this.obstacle.children]) part.classList.add("stale");
    let isProblem = false;
    const answer = await this.job.run(async (watch) => {
      const outline = await ask("outline", { rules: { source: work.source } }, watch);
      isProblem = outline.is_problem;
      return this.follow(outline, watch);
    }, pause);
    if (!answer || mine !== this.runs) return;
    if (answer instanceof EngineError) {
      this.puzzle.fail();
      return this.report(answer, answer.partial.printed, isProblem);
    }
    if (answer.puzzle) {
      this.report(null);
      return this.puzzle.search(answer.puzzle);
    }
    if (answer.missing) {
      this.report(null);
      const text = t("bench-needs", { names: answer.missing.join(", ") });
      return this.obstruct("needs", h("div", { class: "notice info" }, h("p", {}, text)));
    }
    const { study, values } = answer;
    if (!values || values instanceof EngineError) {
      this.report(null, values?.partial.printed);
      return redraw(this.rangeProblem, values && complaint(values));
    }
    this.report(null, values.printed);
    this.rules = study.rules;
    this.fields.suggest(values);
    table.show(values);
    table.root.classList.remove("stale");
    // What is said of a formula or a guess must hold on the table beside it.
    guess.study = { ...study, through: values.to };
    const { position } = work;
    if (position !== undefined && table.indices.has(position))
      await game.start(study.rules, position);
    else game.close();
    if (mine === this.runs) await guess.check();
    if (mine === this.runs)
      await this.formulas.search({ ...study, to: undefined, through: values.to });
  }

  /**
   * Starts the sample, and asks for the table unless that lacks a value or this is a puzzle.
   * @param {Outline} outline
   * @param {Watch} watch
   */
  async follow(outline, watch) {
    const { work, fields, sample } = this;
    const { is_problem, is_puzzle, constants, needed } = outline;
    const names = constants.map(({ name }) => name);
    // The last error may have been one in compiling, which is now gone.
    if (is_problem) redraw(this.problem);
    fields.drawConstants(outline);
    sample.offer(is_problem);
    sample.rules = is_problem ? rulesOf(work, names) : null;
    if (is_problem) sample.run();
    else sample.show(null);
    this.root.classList.toggle("puzzle", is_puzzle);
    if (is_puzzle) return { puzzle: rulesOf(work, names) };
    this.puzzle.clear();
    const missing = needed.filter((name) => !work.settings.has(name));
    if (missing.length > 0) return { missing };
    const rules = rulesOf(work, [...names, ...needed]);
    const loaded = await ask("load", { rules }, watch);
    fields.drawRange(loaded.parameters);
    const study = studyOf(work, rules, loaded);
    if (!fields.isValid()) return { study, values: null };
    const values = await ask("table", { ...study, answer: work.answer }, watch).catch((error) => {
      if (error instanceof EngineError && !error.refusal.within && !is_problem) return error;
      throw error;
    });
    return { study, values };
  }

  /**
   * A problem file is of use without a table, so that table's error stays in its own card.
   * @param {EngineError | null} error
   */
  report(error, printed = "", isProblem = false) {
    const notice = this.reports.explain("table", error);
    redraw(this.problem, !isProblem && notice);
    redraw(this.rangeProblem);
    // A problem file that does not compile for a moment keeps its obstacle.
    if (isProblem || !error || this.sample.root.hidden) this.obstruct("error", isProblem && notice);
    redraw(this.printed, printed !== "" && listing("printed", t("bench-printed"), printed));
  }

  /**
   * @param {"needs" | "error"} kind
   * @param {import("../dom.js").Child} notice Why there is no table, if anything.
   */
  obstruct(kind, notice) {
    redraw(this.obstacle, notice);
    const workbench = this.obstacle.closest(".workbench");
    if (notice) workbench?.setAttribute("data-obstacle", kind);
    else workbench?.removeAttribute("data-obstacle");
  }
}
