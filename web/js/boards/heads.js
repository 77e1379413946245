// Coins that show heads or tails, on a line that wraps like text or on a grid.

import { svg } from "../dom.js";
import { t } from "../words.js";
import { isNarrow, range, tabletop, wrap } from "./layout.js";
import { badge, canvas, spot } from "./spots.js";

/** @import { Heads } from "../types.js" */
/** @import { Hand } from "./spots.js" */

const [CELL, AXIS] = [46, 26];

/** @param {[number, number]} ends */
const between = ([first, last]) => range(last - first + 1).map((it) => first + it);

/**
 * @param {Heads} board
 * @param {Hand} hand
 */
export function drawHeads(board, hand) {
  const [columns, rows] = [between(board.columns), between(board.rows ?? [0, 0])];
  const { lines, perLine } = wrap(columns.length, board.rows ? Infinity : isNarrow() ? 8 : 13);
  const [left, lineHeight] = [board.rows ? AXIS : 0, rows.length * CELL + AXIS];
  const heads = board.heads.map((coin) => coin.join(":"));
  const nameOf = (/** @type {number[]} */ [x, y]) => (board.rows ? `(${x}, ${y})` : String(x));
  const y = (/** @type {number} */ row) => (rows.length - row - 0.5) * CELL;
  const drawn = columns.map((column, index) => {
    const x = left + ((index % perLine) + 0.5) * CELL;
    const coins = rows.map((row, above) => {
      const id = `${column}:${row}`;
      const coin = drawCoin(id, nameOf([column, row]), heads.includes(id), hand);
      return svg("g", { transform: `translate(0 ${y(above)})` }, coin);
    });
    return svg(
      "g",
      { transform: `translate(${x} ${Math.floor(index / perLine) * lineHeight})` },
      coins,
      svg("text", { class: "name", y: rows.length * CELL + AXIS / 2 - 2 }, column),
    );
  });
  const axis = rows.map((row, above) => svg("text", { class: "name", x: 11, y: y(above) }, row));
  const list = board.heads.map(nameOf).join(", ");
  const label = list ? t("board-heads", { list }) : t("board-empty");
  const frame = { width: left + perLine * CELL, height: lines * lineHeight, label, kind: "heads" };
  return tabletop(canvas(frame, drawn, board.rows && axis), hand, t("board-how-turn"));
}

/**
 * @param {string} id
 * @param {string} name
 * @param {boolean} isHeads
 * @param {Hand} hand
 */
function drawCoin(id, name, isHeads, hand) {
  const wasTurned = hand.last?.touches[0]?.includes(id);
  return spot(
    hand,
    id,
    isHeads ? t("board-head", { name }) : t("board-tail", { name }),
    wasTurned && svg("circle", { class: "ghost", r: 21 }),
    svg("circle", { class: isHeads ? "head" : "tail", r: 17 }),
    isHeads && svg("circle", { class: "rim", r: 10 }),
    svg("rect", { class: "halo", x: -21, y: -21, width: 42, height: 42, rx: 21 }),
    badge(hand, id, 13, -13, 8),
  );
}
