// The Design tab: the learner makes up Tristan's questions, and the engine looks for a flaw.

import { ask } from "../api.js";
import { range } from "../boards/layout.js";
import { withArrowKeys } from "../boards/spots.js";
import { button, h, numbered, segmented } from "../dom.js";
import { live } from "../live.js";
import { numberIn } from "../route.js";
import { t } from "../words.js";
import { drawHoles, drawTrial, drawVerdict, questionName } from "./verdict.js";

/** @import { Change as LiveChange } from "../live.js" */
/** @import { Tab } from "../types.js" */

/**
 * @typedef {object} Design
 * @property {number} teams
 * @property {number[][]} questions For each, the teams for which Isolde says yes.
 * @property {number} match Which of the undecided matches is acted out.
 * @property {number} asked The question that Tristan asks in it.
 * @property {number} won Which of its two teams wins.
 */

const TEAMS = [4, 5, 8, 16, 17, 32];
const MOST_QUESTIONS = 5;

/** @type {Tab} */
export const designTab = {
  id: "design",
  title: () => t("league-tab-design"),
  draw(_, params) {
    /** @type {(design: Design, change: LiveChange<Design>) => ReturnType<typeof drawDesign>} */
    const draw = (design, change) =>
      // Through the address, which drops whatever no longer fits.
      drawDesign(design, (changes) => change((now) => read(write({ ...now, ...changes(now) }))));
    return live("play league-design", read(params), draw, write);
  },
};

/**
 * @param {URLSearchParams} params
 * @returns {Design}
 */
function read(params) {
  const teams = numberIn(params, "teams", 2, Math.max(...TEAMS)) ?? TEAMS[0];
  const lists = params.has("yes") ? params.getAll("yes").slice(0, MOST_QUESTIONS) : ["", ""];
  return {
    teams,
    questions: lists.map((list) => range(teams).filter((it) => list.split(" ").includes(`${it}`))),
    match: numberIn(params, "match") ?? 0,
    asked: numberIn(params, "asked", 0, lists.length - 1) ?? 0,
    won: numberIn(params, "won", 0, 1) ?? 0,
  };
}

/** @param {Design} design */
function write({ teams, questions, ...trial }) {
  return new URLSearchParams([
    ["teams", String(teams)],
    ...questions.map((list) => ["yes", list.join(" ")]),
    ...Object.entries(trial).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  ]);
}

/** @typedef {(changes: (design: Design) => Partial<Design>) => unknown} Change */

/**
 * @param {Design} design
 * @param {Change} change
 */
async function drawDesign(design, change) {
  const { teams, questions } = design;
  const outcome = await ask("questions", { teams, questions });
  const counts = numbered(range(MOST_QUESTIONS).map((it) => it + 1));
  const settings = h(
    "div",
    { class: "row settings" },
    segmented("teams", t("league-teams"), numbered(TEAMS), teams, (teams) =>
      change(() => ({ teams })),
    ),
    segmented("questions", t("league-questions"), counts, questions.length, (count) =>
      change(({ questions }) => ({ questions: range(count).map((it) => questions[it] ?? []) })),
    ),
    button("spread", t("league-spread"), () => change(spread)),
    button("clear", t("league-clear"), () =>
      change(({ questions }) => ({ questions: questions.map(() => []) })),
    ),
  );
  const sheet = h(
    "div",
    { class: "card" },
    h("h2", {}, t("league-design-title")),
    h("p", {}, t("league-design-intro")),
    withArrowKeys(
      h(
        "div",
        { class: "stack" },
        questions.map((_, index) => drawQuestion(design, index, change)),
      ),
    ),
    drawHoles(design, outcome),
  );
  const side = h(
    "div",
    { class: "side" },
    drawVerdict(design, outcome),
    drawTrial(design, outcome, change),
  );
  return [settings, h("div", { class: "practice" }, sheet, side)];
}

/**
 * Ticks in the pattern of the binary digits, as a learner could by hand.
 * @param {Design} design
 */
function spread({ teams, questions }) {
  const digit = (/** @type {number} */ team, /** @type {number} */ index) =>
    (team >> (questions.length - 1 - index)) & 1;
  return { questions: questions.map((_, index) => range(teams).filter((it) => digit(it, index))) };
}

/**
 * @param {Design} design
 * @param {number} index
 * @param {Change} change
 */
function drawQuestion({ teams, questions }, index, change) {
  const flip = (/** @type {number} */ team) =>
    change(({ questions }) => ({
      questions: questions.map((list, other) => {
        if (other !== index) return list;
        return list.includes(team) ? list.filter((it) => it !== team) : [...list, team];
      }),
    }));
  const ticks = range(teams).map((team) =>
    button(`tick-${index}-${team}`, team, () => flip(team), {
      class: "league-tick",
      "aria-pressed": questions[index].includes(team),
      "data-spot": team,
      tabindex: -1,
    }),
  );
  const title = t("league-question-title", { name: questionName(index) });
  return h(
    "div",
    { class: "league-question", role: "group", "aria-label": title },
    h("h3", {}, title),
    h("div", { class: "league-ticks" }, ticks),
  );
}
