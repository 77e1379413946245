// Narrows the engine's list of choices down as spots are picked.
//
// A choice has its own spots, in order. Or else, as on a board made for a rules file, it has those
// that it changes, which others may share, and it is made as soon as no other is left.

/** @import { Choice } from "../types.js" */
/** @import { Hand } from "../boards/spots.js" */

const BEST_FIRST = [null, "win", "draw", "loss"];

/** Up to this many choices that are still possible are all offered by name. */
const FEW = 8;

/**
 * The readings of a rules file's move that change all the picked spots.
 * @param {Choice} choice
 * @param {string[]} picked
 */
function readings({ touches }, picked) {
  return touches.filter((way) => picked.every((it) => way.includes(it)));
}

/**
 * The spots that can follow on the way to a choice, each with the choice if it then is complete.
 * @param {Choice} choice
 * @param {string[]} picked
 * @returns {[string, Choice | null][]}
 */
function sequels(choice, picked) {
  const { picks, mirrored } = choice;
  const inOrder = picks.flatMap((way, index) => {
    if (!picked.every((it, at) => way[at] === it)) return [];
    const made = mirrored && 2 * index >= picks.length ? { ...choice, text: mirrored } : choice;
    const completed = way.length === picked.length + 1 ? made : null;
    return [/** @type {[string, Choice | null]} */ ([way[picked.length], completed])];
  });
  const loose = new Set(readings(choice, picked).flat());
  picked.forEach((it) => loose.delete(it));
  return [...inOrder, ...[...loose].map((it) => /** @type {[string, Choice]} */ ([it, choice]))];
}

/**
 * @param {Choice[]} choices
 * @param {string[]} picked
 * @returns {NonNullable<Hand["open"]>}
 */
function openSpots(choices, picked) {
  const open = new Map();
  for (const choice of choices) {
    for (const [spot, completed] of sequels(choice, picked)) {
      const known = open.get(spot);
      const isBetter =
        !known || BEST_FIRST.indexOf(choice.result) < BEST_FIRST.indexOf(known.result);
      const isShared = known && choice.touches.length > 0;
      const made = isShared ? null : (completed ?? known?.choice ?? null);
      open.set(spot, { result: isBetter ? choice.result : known.result, choice: made });
    }
  }
  return open;
}

/**
 * The spots that can be picked next. Another first spot is among them, to change one's mind.
 * @param {Choice[]} choices
 * @param {string[]} picked
 */
export function pickable(choices, picked) {
  const firsts = [...openSpots(choices, [])].map(([spot, it]) => {
    const result = picked.length > 0 ? null : it.result;
    return /** @type {const} */ ([spot, { ...it, result }]);
  });
  return new Map([...firsts, ...openSpots(choices, picked)]);
}

/**
 * The choices to offer by name: those that no further spot tells apart, or all that are left.
 * @param {Choice[]} choices
 * @param {string[]} picked
 */
export function finishers(choices, picked) {
  const left = choices.filter((choice) => readings(choice, picked).length > 0);
  if (picked.length > 0 && left.length <= FEW) return left;
  return left.filter((choice) =>
    readings(choice, picked).some((way) => way.length === picked.length),
  );
}

/**
 * What a pick comes to: a whole choice, or else the spots picked so far.
 * @param {Choice[]} choices
 * @param {string[]} picked
 * @param {string} spot
 * @returns {Choice | string[]}
 */
export function afterPick(choices, picked, spot) {
  const next = openSpots(choices, picked).get(spot);
  if (next) return next.choice ?? [...picked, spot];
  return picked.includes(spot) || picked.length === 0 ? [] : afterPick(choices, [], spot);
}
