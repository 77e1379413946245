// A queen on a grid whose corner 0:0 is at the bottom left.

import { h, svg } from "../dom.js";
import { t } from "../words.js";
import { isNarrow, numbersOf, range, tabletop } from "./layout.js";
import { badge, canvas, spot } from "./spots.js";

/** @import { Grid } from "../types.js" */
/** @import { Hand } from "./spots.js" */

/** The room for an axis, and above the grid for the square that is pointed at. */
const [AXIS, HEAD] = [28, 26];
/** The least side of a square that a finger can hit, and the room for squares on a phone. */
const [FINGER, PHONE] = [24, 312];

/** A crown, 20 wide, about the origin. */
export const QUEEN = "M-7 5L-10-6L-4.5-1L0-9L4.5-1L10-6L7 5zM-7 7h14v2.5h-14z";

/**
 * @param {Grid} board
 * @param {Hand} hand
 */
export function drawGrid(board, hand) {
  const { piece } = board;
  // The queen never goes up or right, so a phone can do without those squares.
  const isCropped = isNarrow() && board.columns * FINGER > PHONE;
  const [columns, rows] = [board.columns, board.rows].map((count, axis) =>
    isCropped ? Math.min(count, Math.max(piece[axis] + 1, PHONE / FINGER)) : count,
  );
  const fitting = isNarrow() ? PHONE / columns : Math.min(620 / columns, 480 / rows);
  const cell = isCropped ? FINGER : Math.min(40, fitting);
  const [width, height] = [
    columns * cell + AXIS + (isCropped ? AXIS : 8),
    HEAD + rows * cell + AXIS,
  ];
  const x = (/** @type {number} */ column) => AXIS + (column + 0.5) * cell;
  const y = (/** @type {number} */ row) => HEAD + (rows - row - 0.5) * cell;
  const at = (/** @type {number} */ column, /** @type {number} */ row) => ({
    x: x(column) - cell / 2,
    y: y(row) - cell / 2,
    width: cell,
    height: cell,
  });

  const dark = range(columns).flatMap((column) =>
    range(rows)
      .filter((row) => (column + row) % 2 === 0)
      .map((row) => `M${at(column, row).x} ${at(column, row).y}h${cell}v${cell}h${-cell}z`),
  );
  const ticks = (/** @type {number} */ count) =>
    range(count).filter((it) => cell >= 24 || it % 5 === 0);
  const axes = [
    ...ticks(columns).map((it) => svg("text", { class: "name", x: x(it), y: height - 13 }, it)),
    ...(isCropped ? [13, width - 13] : [13]).flatMap((x) =>
      ticks(rows).map((it) => svg("text", { class: "name", x, y: y(it) }, it)),
    ),
  ];
  const spots = [...(hand.open?.keys() ?? [])].flatMap((id) => {
    const [column, row] = numbersOf(id);
    const name = `(${column}, ${row})`;
    return [
      spot(
        hand,
        id,
        t("board-square", { name }),
        svg("rect", { class: "line-of-sight", ...at(column, row) }),
        svg("circle", { class: "landing", cx: x(column), cy: y(row), r: cell * 0.15 }),
        svg("rect", { class: "halo", ...at(column, row) }),
        badge(hand, id, x(column), y(row), Math.min(11, cell * 0.46)),
      ),
      svg("text", { class: "preview", x: (width + AXIS) / 2, y: 10 }, name),
    ];
  });
  const scale = Math.max(cell, 16) / 26;
  const queen = svg(
    "g",
    { class: "queen", transform: `translate(${x(piece[0])} ${y(piece[1])}) scale(${scale})` },
    svg("circle", { r: 13, class: hand.last && "arrived" }),
    svg("path", { d: QUEEN, transform: "scale(.85)" }),
  );
  const from = hand.before?.kind === "grid" && hand.before.piece;
  const trail = from &&
    from[0] < columns &&
    from[1] < rows && [
      svg("path", {
        class: "ghost",
        d: `M${x(from[0])} ${y(from[1])}L${x(piece[0])} ${y(piece[1])}`,
      }),
      svg("circle", { class: "ghost", cx: x(from[0]), cy: y(from[1]), r: cell * 0.35 }),
    ];
  const label = t("board-grid", { name: `(${piece.join(", ")})` });
  const drawing = canvas(
    { width, height, label, kind: "grid" },
    svg("rect", { class: "cell", x: AXIS, y: HEAD, width: columns * cell, height: rows * cell }),
    svg("path", { class: "dark-squares", d: dark.join("") }),
    svg("rect", { class: "corner", ...at(0, 0) }),
    axes,
    trail,
    spots,
    queen,
  );
  const scroller = h("div", { class: "grid-scroll" }, drawing);
  return tabletop(isCropped ? scroller : drawing, hand, t("board-how-queen"));
}
