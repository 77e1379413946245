// The home page's illustrations.

import { QUEEN } from "../boards/grid.js";
import { range } from "../boards/layout.js";
import { svg } from "../dom.js";

/** @import { Child } from "../dom.js" */

/** @type {(paint: string, x: number, y: number, width: number, height: number, rx?: number) => SVGElement} */
const box = (paint, x, y, width, height, rx = 0) =>
  svg("rect", { class: paint, x, y, width, height, rx });
/** @type {(paint: string, cx: number, cy: number, r: number) => SVGElement} */
const disc = (paint, cx, cy, r) => svg("circle", { class: paint, cx, cy, r });
/** @type {(paint: string, d: string) => SVGElement} */
const shape = (paint, d) => svg("path", { class: paint, d });
/** @type {(x: number, y: number, ...children: Child[]) => SVGElement} */
const at = (x, y, ...children) => svg("g", { transform: `translate(${x} ${y})` }, ...children);

/** @param {string} robe */
function person(robe) {
  return [
    shape(robe, "M-13 0q0-29 13-29t13 29z"),
    disc("skin", 0, -35, 9),
    shape("face", "M-5-36q1.5 2 3 0m4 0q1.5 2 3 0m-7 4q2 1.5 4 0"),
  ];
}

/** @returns {Child[]} */
export function monksPicture() {
  const monk = (/** @type {number} */ step) =>
    at(20 + step * 40, 150 - step * 13, person("accent"), shape("sash", "M7-25L-9-8"));
  return [
    disc("gold", 48, 42, 20),
    shape("pale", "M52 62a9 9 0 0 1 10-12a13 13 0 0 1 25 2a6 6 0 0 1 2 10z"),
    shape("wood", `M0 170v-20${"h40v-13".repeat(7)}h40V170z`),
    [1, 4, 7].map(monk),
    shape("trail", "M80 100q28-32 56-2m1-10l-1 10l-10-1"),
  ];
}

/** @returns {Child[]} */
export function escapePicture() {
  const squares = range(18).flatMap((square) => {
    const [column, row] = [square % 6, Math.floor(square / 6)];
    const [x, y] = [46 + column * 38, 32 + row * 38];
    const isUp = [0, 3, 4, 7, 11, 12, 14, 15].includes(square);
    return [
      box((column + row) % 2 ? "wood" : "pale", x, y, 38, 38),
      square !== 8 && disc(isUp ? "gold" : "stone", x + 19, y + 19, 13),
      square !== 8 && disc(isUp ? "rim" : "pale", x + 19, y + 19, isUp ? 8 : 3),
    ];
  });
  return [
    box("frame", 42, 28, 236, 122, 5),
    squares,
    svg("ellipse", {
      class: "accent",
      cx: 141,
      cy: 89,
      rx: 6,
      ry: 15,
      transform: "rotate(25 141 89)",
    }),
    shape("trail", "M128 92q-2-10 6-16m20 10q2 10-6 16"),
  ];
}

/** @returns {Child[]} */
export function leaguePicture() {
  const bit = (
    /** @type {number} */ x,
    /** @type {number} */ y,
    /** @type {string} */ paint,
    /** @type {number} */ value,
  ) => at(x, y, disc(paint, 0, 0, 14), svg("text", {}, value));
  const large = (/** @type {number} */ x, /** @type {Child[]} */ ...parts) =>
    svg("g", { transform: `translate(${x} 140) scale(1.6)` }, ...parts);
  return [
    shape("sea", `M0 150${"q10-8 20 0t20 0".repeat(8)}v20H0z`),
    shape("wood", "M0 170v-32h70q22 4 28 32zM320 170v-32h-70q-22 4-28 32z"),
    large(44, person("accent"), shape("hair", "M-10-36a10 10 0 0 1 20 0q-10-7-20 0z")),
    large(276, shape("gold", "M-12-20v-15a12 12 0 0 1 24 0v15z"), person("info")),
    shape("trail", "M76 66q84-52 168 0m-4-9l4 9l-10 1"),
    shape("trail back", "M240 102q-80 26-160 0m7 8l-7-8l10-3"),
    bit(141, 41, "accent", 1),
    bit(179, 41, "accent", 0),
    bit(160, 114, "info", 1),
  ];
}

/**
 * A large picture.
 * @param {Child[]} parts
 */
export function scene(parts) {
  return svg(
    "svg",
    { class: "picture scene-picture", viewBox: "0 0 320 170", "aria-hidden": true },
    ...parts,
  );
}

/** @type {(x: number, floor: number, count: number) => SVGElement[]} */
const pile = (x, floor, count) =>
  range(count).map((it) => box("stone", x - 8, floor - 10 * (it + 1), 16, 9, 4.5));

/** @type {Record<string, () => Child[]>} */
const THUMBNAILS = {
  piles: () => [box("wood", 3, 54, 58, 4, 2), pile(13, 54, 2), pile(32, 54, 4), pile(51, 54, 3)],
  stairs: () => [
    shape("wood", "M3 59v-7h19v-9h20v-9h19v25z"),
    pile(12, 52, 2),
    pile(32, 43, 1),
    pile(52, 34, 3),
  ],
  rows: () => [
    range(4).map((it) => disc("stone", 11 + it * 14, 20, 6)),
    [10, 22, 42, 54].map((x) => disc("stone", x, 44, 5.5)),
    shape("trail", "M32 34v20"),
  ],
  strip: () => [
    range(3).map((it) => box("pale outlined", 3.5 + it * 19, 30, 19, 19)),
    disc("stone", 51, 39.5, 7),
    shape("trail", "M50 24q-17-18-35 0m1-8l-1 8l8-1"),
  ],
  heads: () => [
    [12, 52].map((x) => [disc("gold", x, 40, 9), disc("rim", x, 40, 5)]),
    disc("stone", 32, 40, 9),
    shape("trail", "M50 26q-9-14-18 0m1-8l-1 8l8-1"),
  ],
  graph: () => [
    shape("trail", "M32 54V38L16 24M32 38L48 24L32 10L16 24"),
    [54, 38, 10].map((y) => disc("stone", 32, y, 5)),
    [16, 48].map((x) => disc("stone", x, 24, 5)),
  ],
  grid: () => [
    range(9).map((it) =>
      box(it % 2 ? "wood" : "pale", 5 + (it % 3) * 18, 5 + Math.floor(it / 3) * 18, 18, 18),
    ),
    at(50, 14, svg("path", { class: "ink", d: QUEEN, transform: "scale(.75)" })),
    shape("trail", "M39 25L14 50m0-8v8h8"),
  ],
};

/**
 * A small picture of a kind of board. Piles stand for any other kind.
 * @param {string} look
 */
export function thumbnail(look) {
  const parts = (THUMBNAILS[look] ?? THUMBNAILS.piles)();
  return svg(
    "svg",
    { class: "picture thumbnail", viewBox: "0 0 64 64", "aria-hidden": true },
    ...parts,
  );
}
