// Lays a table's values out in rows and columns.

import { resultInWords } from "../boards/spots.js";
import { t } from "../words.js";

/** @import { Result, Values } from "../types.js" */
/** @import { Work } from "./work.js" */

/**
 * The part of a table that is on show. Cells go by their index in the whole table.
 * @typedef {object} Sheet
 * @property {Values} table
 * @property {Set<number>} losing
 * @property {number} first
 * @property {number} count
 * @property {number} columns
 * @property {number} rows
 * @property {number[]} slice
 * @property {{corner: string, row: (row: number) => string, column: (column: number) => string} | null} heads
 */

/** @typedef {"option" | "current" | "wrong"} Mark */

/**
 * A drawn sheet.
 * @typedef {object} Drawing
 * @property {HTMLElement} root
 * @property {(marks: [number, Mark][]) => void} mark
 * @property {(index: number) => void} reveal
 */

/** @typedef {{point: (index: number) => unknown, choose: (index: number) => unknown}} Pointer */

/**
 * The values of the axes before the last two, at this cell.
 * @param {Values} table
 * @param {number} index
 */
export function sliceAt({ axes, from, to }, index) {
  const side = to - from + 1;
  const stride = (/** @type {number} */ axis) => side ** (axes.length - 1 - axis);
  return axes.slice(0, -2).map((_, axis) => from + (Math.floor(index / stride(axis)) % side));
}

/**
 * @param {Values} table
 * @param {Work} work
 * @returns {Sheet}
 */
export function sheetOf(table, work) {
  const { axes, from, to, positions } = table;
  const losing = new Set(table.losing);
  if (axes.length >= 2) {
    const side = to - from + 1;
    const slice = axes
      .slice(0, -2)
      .map((_, axis) => Math.min(Math.max(work.slice[axis] ?? from, from), to));
    const count = side * side;
    const first = count * slice.reduce((sum, value) => sum * side + value - from, 0);
    const label = (/** @type {number} */ offset) => String(from + offset);
    const heads = { corner: axes.slice(-2).join("\\"), row: label, column: label };
    return { table, losing, first, count, columns: side, rows: side, slice, heads };
  }
  const count = positions.length;
  const usual = count > 600 && axes.length > 0 ? 10 * Math.ceil(Math.sqrt(count) / 10) : 10;
  const listed = work.view === "map" ? Math.ceil(Math.sqrt(count)) : 5;
  const columns = Math.max(1, Math.min(work.width ?? (axes.length > 0 ? usual : listed), count));
  const heads = {
    corner: axes[0],
    row: (/** @type {number} */ row) => String(from + row * columns),
    column: (/** @type {number} */ column) => `+${column}`,
  };
  const rows = Math.ceil(count / columns);
  return {
    table,
    losing,
    first: 0,
    count,
    columns,
    rows,
    slice: [],
    heads: axes[0] ? heads : null,
  };
}

/**
 * Where a key leads from a cell, if it is one that moves.
 * @param {Sheet} sheet
 * @param {number} index
 * @param {KeyboardEvent} event
 */
export function step({ first, count, columns }, index, { key, ctrlKey, altKey }) {
  const [at, last] = [index - first, count - 1];
  const column = at % columns;
  /** @type {Record<string, number | undefined>} */
  const targets = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - columns,
    ArrowDown: at + columns,
    PageUp: Math.max(at - 10 * columns, column),
    PageDown: at + Math.min(10, Math.floor((last - at) / columns)) * columns,
    Home: ctrlKey ? 0 : at - column,
    End: ctrlKey ? last : Math.min(at - column + columns - 1, last),
  };
  const target = altKey ? undefined : targets[key];
  if (target === undefined) return undefined;
  return 0 <= target && target <= last ? first + target : index;
}

/**
 * @param {Sheet} sheet
 * @param {number} index
 */
export function describe({ table, losing }, index) {
  const [position, value] = [table.positions[index], table.values[index]];
  if (value === null) return t("bench-cell-illegal", { position });
  if (table.answer === "outcome") {
    return t("bench-cell-result", {
      position,
      result: resultInWords(/** @type {Result} */ (value)),
    });
  }
  return losing.has(index) && table.play !== "minimax"
    ? t("bench-cell-losing", { position, value })
    : t("bench-cell", { position, value });
}

/**
 * Gives each value a heat from 0 to 1.
 * @param {Values} table
 * @returns {(value: string) => number}
 */
export function heatScale({ answer, values }) {
  if (answer === "outcome") return (value) => (value === "draw" ? 0.7 : 0);
  // A partisan value may be a fraction, or no number at all.
  const numberOf = (/** @type {string} */ value) => {
    const [numerator, denominator = 1] = value.split("/");
    return Number(numerator) / Number(denominator);
  };
  const numbers = values.map((it) => numberOf(it ?? "-")).filter(Number.isFinite);
  const least = numbers.reduce((a, b) => Math.min(a, b), Infinity);
  const most = numbers.reduce((a, b) => Math.max(a, b), -Infinity);
  return (value) => (numberOf(value) - least) / (most - least) || 0;
}
