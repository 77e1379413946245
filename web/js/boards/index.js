// Chooses the drawing for a board.

import { drawCoins } from "../escape/board.js";
import { drawLeague } from "../league/board.js";
import { drawStaircase } from "../monks/board.js";
import { drawCells } from "./cells.js";
import { drawGraph } from "./graph.js";
import { drawGrid } from "./grid.js";
import { drawHeads } from "./heads.js";
import { drawHeaps } from "./heaps.js";
import { drawStrip } from "./strip.js";

/** @import { Board } from "../types.js" */
/** @import { Hand } from "./spots.js" */

/**
 * @param {Board} board
 * @param {Hand} hand
 * @returns {Element}
 */
export function drawBoard(board, hand) {
  switch (board.kind) {
    case "staircase":
      return drawStaircase(board, hand);
    case "heaps":
      return drawHeaps(board, hand);
    case "cells":
      return drawCells(board, hand);
    case "strip":
      return drawStrip(board, hand);
    case "grid":
      return drawGrid(board, hand);
    case "heads":
      return drawHeads(board, hand);
    case "graph":
      return drawGraph(board, hand);
    case "coins":
      return drawCoins(board, hand);
    case "league":
      return drawLeague(board, hand);
  }
}
