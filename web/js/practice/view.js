// Draws a round: the board, and beside it what the engine says.

import { drawBlocks, prose, spoken } from "../blocks.js";
import { drawBoard } from "../boards/index.js";
import { SYMBOLS, labelOf, verdictOn } from "../boards/spots.js";
import { button, h, toggle } from "../dom.js";
import { t } from "../words.js";
import { finishers, pickable } from "./picking.js";

/** @import { Child } from "../dom.js" */
/** @import { Choice, Round } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function drawSession(session) {
  const { round, problem, options, shown, job, isPausing } = session;
  if (!round) return [problem, job.root];
  const marks = round.has_scores ? t("show-best") : t("show-analysis");
  const switches = h(
    "div",
    { class: "row switches" },
    toggle("overlay", t("show-overlay"), shown.overlay, (on) => session.show("overlay", on)),
    toggle("analysis", marks, shown.analysis, (on) => session.show("analysis", on)),
  );
  // While the opponent thinks no spot is open, so the focus waits on the stage.
  const stage = h(
    "div",
    { class: "stage card", tabindex: isPausing && -1, "data-fallback": isPausing },
    options.label && h("p", { class: "variant" }, options.label),
    drawStage(session, round),
    switches,
  );
  // A refutation has its own workings, of another position.
  const isRefuting = round.reception === "mistake";
  const showsOverlay = round.overlay.length > 0 && !isPausing && !isRefuting;
  const isClickable = round.board !== null && round.choices !== null;
  const hasList = !options.brief || !isClickable || "rules" in options.setup;
  const side = h(
    "div",
    { class: "side", "data-board": round.board?.kind },
    drawDock(session, round),
    drawFeedback(session, round),
    showsOverlay &&
      h("div", { class: "card overlay" }, drawBlocks(round.overlay, phraseOf(session))),
    hasList && round.prompt !== null && drawChoices(session, round, isClickable),
    !options.brief &&
      round.reception !== "start" &&
      fold(session, t("rules"), drawBlocks(round.rules)),
  );
  return [stage, side];
}

/**
 * A rules file's positions and labels may hold asterisks and backticks.
 * @param {Session} session
 */
const phraseOf = ({ options }) => ("rules" in options.setup ? String : undefined);

/** @param {Round} round */
const toneOf = ({ reception }) =>
  ({ start: "", hint: "info", refused: "bad", correct: "good", mistake: "bad" })[reception];

/**
 * The verdict and the next action, which a phone keeps in view.
 * @param {Session} session
 * @param {Round} round
 */
function drawDock(session, round) {
  const { isPausing, problem, job, options } = session;
  const { reception, status, feedback, scene } = round;
  const verdict = feedback.find((block) => block.type === "text");
  const ending = status !== "open" && round.position !== null ? scene.slice(-1) : [];
  const gist = isPausing ? t("thinking") : spoken([...(verdict ? [verdict] : []), ...ending]);
  return h(
    "div",
    { class: "dock" },
    problem,
    reception !== "start" &&
      h(
        "p",
        { class: `gist ${isPausing ? "" : toneOf(round)}`, "aria-hidden": true },
        (phraseOf(session) ?? prose)(gist),
      ),
    drawTools(session, round),
    job.root,
    status === "won" &&
      !isPausing &&
      options.credit &&
      h("p", { class: "credit" }, options.credit()),
  );
}

/**
 * @param {Session} session
 * @param {Round} round
 */
function drawStage(session, round) {
  const { picked, shown, isPausing } = session;
  const phrase = phraseOf(session);
  if (!round.board) return h("div", { class: "scene" }, drawBlocks(round.scene, phrase));
  const plies = isPausing ? round.plies.slice(0, -1) : round.plies;
  const ply = plies.at(-1);
  const before = ply && (plies.at(-2)?.after ?? round.first_board);
  const choices = isPausing ? [] : (round.choices ?? []);
  const pick = (/** @type {string} */ spot) => session.pick(spot);
  const hand = {
    open: pickable(choices, picked),
    picked,
    pick,
    overlay: shown.overlay,
    last: ply?.choice,
    before,
    isLoose: choices.some(({ touches }) => touches.length > 0),
    hasScores: round.has_scores,
  };
  const named = finishers(choices, picked).map((it) => drawChoice(session, it, true, "finish"));
  const caption = round.scene.filter((block) => block.type === "text");
  return [
    drawBoard((isPausing && ply?.after) || round.board, hand),
    named.length > 0 &&
      h("div", { class: "choices finishers", role: "group", "aria-label": round.prompt }, named),
    h(
      "div",
      { class: `caption ${isPausing ? "waiting" : round.status}` },
      drawBlocks(caption, phrase),
    ),
  ];
}

/**
 * @param {Session} session
 * @param {Round} round
 */
export function drawFeedback(session, round) {
  const { reception, feedback } = round;
  if (session.isPausing) return h("div", { class: "notice feedback" }, h("p", {}, t("thinking")));
  if (reception === "start" && session.options.brief) return null;
  const isCut = session.options.untaught && reception === "mistake" && feedback.length > 2;
  const shown = isCut ? [feedback[0], ...feedback.slice(-1)] : feedback;
  return h(
    "div",
    {
      class: `notice feedback ${toneOf(round)} ${shown.length === 1 ? "lone" : ""}`,
      "data-reception": reception,
    },
    drawBlocks(shown, phraseOf(session)),
  );
}

/**
 * @param {Session} session
 * @param {Round} round
 */
export function drawTools(session, { reception, status }) {
  const [isOpen, isMistake] = [status === "open", reception === "mistake"];
  const onward = isOpen || session.isPausing ? null : session.options.onward?.(session);
  // The keys differ, so that after a retry the focus goes back to the board.
  const [key, label] = isMistake ? ["retry", t("retry")] : ["undo", t("undo")];
  const undo = button(key, label, () => session.undo(), {
    class: isMistake && "primary",
    disabled: !session.canUndo(),
    "data-fallback": !isOpen,
  });
  const hint =
    isOpen && !session.options.untaught && button("hint", t("hint"), () => session.hint());
  return h(
    "div",
    { class: "row tools", "data-status": status },
    isMistake && undo,
    onward,
    hint,
    !isMistake && undo,
    session.options.tools?.(session),
  );
}

/**
 * @param {Session} session
 * @param {Round} round
 */
export function drawTyping(session, { prompt }) {
  const field = h("input", {
    name: "answer",
    required: true,
    autocomplete: "off",
    maxlength: 2000,
    "data-key": "answer",
    "data-fallback": true,
    value: session.typed,
  });
  field.addEventListener("input", () => (session.typed = field.value));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    session.submit(field.value);
  };
  return h(
    "form",
    { class: "row typed", onsubmit },
    h("label", { class: "field" }, prompt, field),
    h("button", { "data-key": "submit" }, t("submit")),
  );
}

/**
 * Every answer as a button, and a field to type one.
 * @param {Session} session
 * @param {Round} round
 * @param {boolean} isFolded
 */
function drawChoices(session, round, isFolded) {
  const { choices } = round;
  const form = drawTyping(session, round);
  const list = h(
    "div",
    { class: "choices" },
    choices?.map((choice) => drawChoice(session, choice, !isFolded)),
  );
  return isFolded
    ? fold(session, t("all-answers"), [list, form])
    : h("div", { class: "card" }, list, form);
}

/**
 * @param {Session} session
 * @param {Choice} choice
 * @param {boolean} isFallback Whether focus comes here from a control that has gone.
 */
export function drawChoice(session, choice, isFallback, list = "choice") {
  const { text, words, result, value, length } = choice;
  const about = labelOf([words, verdictOn(choice, session.round?.has_scores)]);
  const label = [
    result && h("b", { "aria-hidden": true }, SYMBOLS[result]),
    h("span", {}, text),
    h("i", { class: "unseen" }, ` ${about} `),
    value !== null && h("small", {}, value),
    length !== null && h("em", { "aria-hidden": true }, t("line-short", { length })),
  ];
  return button(`${list}-${text}`, label, () => session.submit(text), {
    class: `choice ${result ?? ""}`,
    title: about,
    "data-fallback": isFallback,
  });
}

/**
 * A section that stays as the learner left it.
 * @param {Session} session
 * @param {string} title
 * @param {Child} content
 */
function fold({ unfolded }, title, content) {
  const summary = h("summary", { "data-key": `fold-${title}` }, title);
  const details = h("details", { class: "card", open: unfolded.has(title) }, summary, content);
  details.addEventListener("toggle", () =>
    details.open ? unfolded.add(title) : unfolded.delete(title),
  );
  return details;
}
