// Streaks, levels and the list of mistakes.

import { standing, store } from "../store.js";
import { writePosition } from "./address.js";

/** @import { Entry, Round, Setup } from "../types.js" */
/** @import { Session } from "./session.js" */

/** Unaided wins in a row that raise the level. */
export const WINS_PER_LEVEL = 3;

/**
 * Records a legal answer. Only a dealt round counts toward the streak.
 * @param {Entry} entry
 * @param {Setup} setup
 * @param {Session} session
 * @param {Round} before
 * @returns {boolean} Whether the level rose.
 */
export function record({ name, levels }, setup, session, before) {
  const { round, actions, isAided } = session;
  const [now, last] = [standing(name), actions.at(-1)];
  const query = String(writePosition(setup, actions.slice(0, -1), before.position));
  const isMistake = round?.reception === "mistake";
  const isWin = round?.status === "won" && setup.position === undefined;
  const isClean = isWin && !isAided && round.mistakes === 0;
  const streak = isMistake ? 0 : now.streak + Number(isClean);
  const rises = isClean && streak % WINS_PER_LEVEL === 0 && now.level + 1 < levels.length;
  store((data) => {
    const [level, best] = [now.level + Number(rises), Math.max(now.best, streak)];
    data.standings[name] = { level, streak, best, wins: now.wins + Number(isWin) };
    // A retry does not settle a mistake: only a fresh, unaided answer does.
    if (isMistake || !isAided) data.mistakes = data.mistakes.filter((it) => it.query !== query);
    const answer = typeof last === "object" ? last.submit : "";
    if (isMistake)
      data.mistakes.unshift({ name, query, label: before.position ?? before.game, answer });
  });
  return rises;
}
