// The table on show, with the controls that fold, slice and redraw it without the engine.

import { h, redraw, segmented } from "../dom.js";
import { t } from "../words.js";
import { numberField } from "./fields.js";
import { drawGrid } from "./grid.js";
import { drawMap } from "./map.js";
import { describe, sheetOf, sliceAt } from "./sheet.js";
import { WIDEST } from "./work.js";

/** @import { Values } from "../types.js" */
/** @import { Drawing, Mark, Sheet } from "./sheet.js" */
/** @import { Work } from "./work.js" */

/** A grid of more cells is slow to lay out, and too large to read. */
const MOST_CELLS = 4096;

export class TableView {
  /**
   * @param {Work} work
   * @param {{onView: () => unknown, onChoose: (position: string) => unknown}} listeners
   */
  constructor(work, listeners) {
    this.work = work;
    this.listeners = listeners;
    this.controls = h("div", { class: "row" });
    this.figure = h("div");
    this.legend = h("p", { class: "legend" });
    this.readout = h("p", { class: "readout" });
    this.root = h(
      "div",
      { class: "stack values" },
      this.controls,
      this.figure,
      this.legend,
      this.readout,
    );
    /** @type {Values | null} */
    this.table = null;
    /** @type {Drawing | null} */
    this.drawing = null;
    /** @type {Map<string, number>} */
    this.indices = new Map();
    /** @type {Record<Mark, string[]>} */
    this.marked = { option: [], current: [], wrong: [] };
  }

  /** @param {Values} table */
  show(table) {
    this.table = table;
    this.indices = new Map(table.positions.map((position, index) => [position, index]));
    this.marked = { option: [], current: [], wrong: [] };
    this.draw();
  }

  draw() {
    if (!this.table) return;
    const sheet = sheetOf(this.table, this.work);
    redraw(this.controls, this.drawControls(sheet));
    this.drawFigure(sheet);
  }

  /** @param {Sheet} sheet */
  drawFigure(sheet) {
    const { table, count } = sheet;
    const point = (/** @type {number} */ index) => redraw(this.readout, describe(sheet, index));
    const choose = (/** @type {number} */ index) =>
      table.values[index] !== null && this.listeners.onChoose(table.positions[index]);
    const isMap = this.work.view === "map" || count > MOST_CELLS;
    this.drawing = count > 0 ? (isMap ? drawMap : drawGrid)(sheet, { point, choose }) : null;
    redraw(this.figure, this.drawing?.root);
    redraw(this.readout, count > 0 ? t("bench-choose") : t("bench-empty"));
    this.mark({});
  }

  /** @param {Sheet} sheet */
  drawControls({ table, count, columns, slice }) {
    const { work } = this;
    const refold = () => {
      this.drawFigure(sheetOf(table, work));
      this.listeners.onView();
    };
    /** @type {["grid" | "map", string][]} */
    const views = [
      ["grid", t("bench-grid")],
      ["map", t("bench-map")],
    ];
    const titles = {
      grundy: t("bench-grundy-values"),
      outcome: t("bench-outcomes"),
      value: t("bench-values"),
      class: t("bench-classes"),
      score: table.play === "minimax" ? t("bench-payoffs") : t("bench-scores"),
    };
    const view = segmented("view", titles[table.answer], views, work.view ?? "grid", (chosen) => {
      work.view = chosen === "map" ? chosen : undefined;
      this.draw();
      this.listeners.onView();
    });
    const widths = {
      "data-key": "width",
      min: 1,
      max: WIDEST,
      value: work.width,
      placeholder: columns,
    };
    const width = numberField(t("bench-width"), widths, (value) => {
      work.width = value;
      refold();
    });
    const slices = slice.map((value, axis) => {
      const attributes = { "data-key": `slice-${axis}`, min: table.from, max: table.to, value };
      return numberField(t("bench-slice", { name: table.axes[axis] }), attributes, (chosen) => {
        slice[axis] = chosen ?? table.from;
        work.slice = slice;
        refold();
      });
    });
    const title = h("span", { class: "quiet" }, titles[table.answer]);
    return [count > MOST_CELLS ? title : view, table.axes.length < 2 && width, ...slices];
  }

  /** @param {Partial<Record<Mark, string[]>>} changes Positions, by how to mark them. */
  mark(changes) {
    Object.assign(this.marked, changes);
    /** @type {[Mark, string][]} */
    const kinds = [
      ["option", t("bench-option")],
      ["current", t("bench-current")],
      ["wrong", t("bench-wrong")],
    ];
    /** @type {[number, Mark][]} */
    const marks = kinds.flatMap(([mark]) =>
      this.marked[mark].flatMap((position) => {
        const index = this.indices.get(position);
        return index === undefined ? [] : [/** @type {[number, Mark]} */ ([index, mark])];
      }),
    );
    this.drawing?.mark(marks);
    const used = kinds.filter(([kind]) => marks.some(([, mark]) => mark === kind));
    const losing = this.table?.play === "minimax" ? t("bench-negative") : t("bench-losing");
    const keys = [["losing", losing], ...used];
    redraw(
      this.legend,
      keys.map(([name, text]) => h("span", {}, h("i", { class: name }), text)),
    );
  }

  /**
   * Turns to a position's slice and scrolls to it. Tells whether the table has it.
   * @param {string} position
   */
  reveal(position) {
    const index = this.indices.get(position);
    if (!this.table || index === undefined) return false;
    if (this.table.axes.length > 2) {
      this.work.slice = sliceAt(this.table, index);
      this.draw();
    }
    this.drawing?.reveal(index);
    return true;
  }
}
