// A graph: a bush that stands on vertex 1, or a ring of vertices with a token.

import { svg } from "../dom.js";
import { t } from "../words.js";
import { tabletop } from "./layout.js";
import { badge, canvas, spot } from "./spots.js";

/** @import { Graph } from "../types.js" */
/** @import { Hand } from "./spots.js" */

/** @typedef {{places: Map<number, number[]>, width: number, height: number}} Plan */

const [ACROSS, LEVEL, MARGIN, RADIUS] = [74, 72, 44, 15];

/**
 * Each vertex stands over the middle of those that it first reaches.
 * @param {number[][]} edges
 * @returns {Plan}
 */
function asBush(edges) {
  /** @type {Map<number, number[]>} */
  const children = new Map([[1, []]]);
  for (const [vertex, own] of children) {
    for (const other of edges.filter((edge) => edge.includes(vertex)).flat()) {
      if (children.has(other)) continue;
      children.set(other, []);
      own.push(other);
    }
  }
  const places = new Map();
  let [leaves, top] = [0, 0];
  /** @type {(vertex: number, level: number) => number} */
  const place = (vertex, level) => {
    const above = (children.get(vertex) ?? []).map((child) => place(child, level + 1));
    const x = above.length > 0 ? (above[0] + above[above.length - 1]) / 2 : leaves++;
    places.set(vertex, [x, level]);
    top = Math.max(top, level);
    return x;
  };
  place(1, 0);
  const side = 2 * MARGIN;
  for (const [vertex, [x, level]] of places) {
    places.set(vertex, [side + x * ACROSS, side + (top - level) * LEVEL]);
  }
  return { places, width: 2 * side + (leaves - 1) * ACROSS, height: side + top * LEVEL + MARGIN };
}

/**
 * @param {number[]} vertices
 * @returns {Plan}
 */
function asRing(vertices) {
  const radius = Math.max(80, vertices.length * 12);
  const middle = radius + MARGIN + RADIUS;
  const at = (/** @type {number} */ index) => {
    const angle = (2 * Math.PI * index) / vertices.length;
    return [middle + radius * Math.sin(angle), middle - radius * Math.cos(angle)];
  };
  const places = new Map(vertices.map((vertex, index) => [vertex, at(index)]));
  return { places, width: 2 * middle, height: 2 * middle };
}

/**
 * An edge's path and its middle. It bends away from its twins, and from the vertices of its level.
 * @param {number[][]} ends
 * @param {number} twin How many alike come before it.
 * @param {boolean} isBush
 */
function curve([[x, y], [toX, toY]], twin, isBush) {
  const length = Math.hypot(toX - x, toY - y);
  if (length === 0) {
    const reach = 64 + 18 * twin;
    return { d: `M${x} ${y}c${reach} -44 ${reach} 44 0 0`, x: x + 0.75 * reach, y };
  }
  const isLevel = isBush && y === toY;
  const aside = isLevel
    ? Math.sign(toX - x) * (24 + length / 6 + 30 * twin)
    : 36 * Math.ceil(twin / 2) * (-1) ** twin;
  const [dx, dy] = [((toY - y) / length) * aside, ((x - toX) / length) * aside];
  const [midX, midY] = [(x + toX) / 2, (y + toY) / 2];
  const d = `M${x} ${y}Q${midX + dx} ${midY + dy} ${toX} ${toY}`;
  return { d, x: midX + dx / 2, y: midY + dy / 2 };
}

/**
 * @param {Graph} board
 * @param {Hand} hand
 */
export function drawGraph({ first_edges, edges, token }, hand) {
  const isBush = token === null;
  const vertices = [...new Set([token ?? 1, ...first_edges.flat()])].sort((a, b) => a - b);
  const { places, width, height } = isBush ? asBush(first_edges) : asRing(vertices);
  const at = (/** @type {number} */ vertex) => places.get(vertex) ?? [0, 0];
  const [standing, all] = [edges, first_edges].map((list) => list.map((edge) => edge.join(":")));
  const lines = first_edges.map(([a, b], index) => {
    const id = all[index];
    const twin = index - all.indexOf(id);
    const { d, x, y } = curve([at(a), at(b)], twin, isBush);
    if (twin >= standing.filter((it) => it === id).length) return svg("path", { class: "gone", d });
    const line = svg("path", { class: "edge", d });
    if (!isBush || twin > 0) return line;
    return spot(
      hand,
      id,
      t("board-edge", { a, b }),
      line,
      svg("path", { class: "along", d }),
      svg("circle", { class: "halo", cx: x, cy: y, r: 14 }),
      badge(hand, id, x, y),
    );
  });
  const dots = vertices.map((vertex) => {
    const [id, [x, y]] = [String(vertex), at(vertex)];
    const isLeft = vertex === (token ?? 1) || edges.some((edge) => edge.includes(vertex));
    const look = vertex === token ? "token" : isLeft ? "" : "gone";
    return svg(
      "g",
      { transform: `translate(${x} ${y})` },
      spot(
        hand,
        id,
        t("board-vertex", { vertex }),
        svg("circle", { class: `vertex ${look}`, r: RADIUS }),
        svg("text", { class: `label ${look}` }, vertex),
        !isBush && svg("circle", { class: "halo", r: RADIUS + 5 }),
        badge(hand, id, RADIUS, -RADIUS, 8),
      ),
    );
  });
  const ground = { class: "plate", x: 8, y: height - MARGIN + 6, width: width - 16, height: 14 };
  const list = edges.map((edge) => edge.join("-")).join(", ") || t("board-empty");
  const label = isBush ? t("board-bush", { list }) : t("board-graph", { list, token });
  const frame = { width, height, label, kind: "graph" };
  const drawing = canvas(frame, isBush && svg("rect", { ...ground, rx: 5 }), lines, dots);
  return tabletop(drawing, hand, isBush ? t("board-how-edge") : t("board-how-vertex"));
}
