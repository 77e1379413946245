// The practice tab of any game or puzzle.

import { freshSeed } from "../api.js";
import { announce, button, h, redraw, segmented, toggle } from "../dom.js";
import { readRound, writePosition, writeRound } from "../practice/address.js";
import { record } from "../practice/progress.js";
import { Session } from "../practice/session.js";
import { link, remember } from "../route.js";
import { shareButton } from "../share.js";
import { standing, store } from "../store.js";
import { t } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Action, Entry, Setup, Tab } from "../types.js" */

/**
 * What a puzzle adds to the tab.
 * @typedef {object} Extras
 * @property {Partial<Setup>} [defaults]
 * @property {(setup: Setup, change: (changes: Partial<Setup>) => unknown) => Child} [controls]
 */

/**
 * @param {Extras} [extras]
 * @returns {Tab}
 */
export function playTab(extras = {}) {
  return {
    id: "play",
    title: () => t("tab-play"),
    draw: (entry, params) => draw(entry, params, extras),
  };
}

/**
 * A new round at a level. A game keeps its variant, and a puzzle's level is its size.
 * @param {Entry} entry
 * @param {Setup} setup
 * @returns {Setup}
 */
function atLevel({ name, kind, levels }, setup) {
  const { game, size, length } = levels[Math.min(standing(name).level, levels.length - 1)];
  const sizes = { size: size ?? undefined, length: length ?? undefined };
  return {
    ...setup,
    ...sizes,
    game: kind === "game" ? setup.game : game,
    position: undefined,
    seed: freshSeed(),
  };
}

/**
 * @param {Entry} entry
 * @param {URLSearchParams} params
 * @param {Extras} extras
 */
async function draw(entry, params, { defaults, controls }) {
  const [bar, table] = [h("div", { class: "row settings" }), h("div")];
  const root = h("div", { class: "play" }, bar, table);
  let hasRisen = false;

  /** @param {Setup} setup @param {Action[]} [actions] */
  async function start(setup, actions = []) {
    // A puzzle keeps a size that was chosen, until the level rises.
    const next = () => start({ ...atLevel(entry, setup), ...(!hasRisen && { game: setup.game }) });
    hasRisen = false;
    const session = new Session({
      setup,
      actions,
      onChange: ({ actions }) => remember(session.root, writeRound(setup, actions)),
      onAnswer: (session, before) => {
        hasRisen = record(entry, setup, session, before);
        drawBar(setup, session);
      },
      onward: () =>
        button("next", hasRisen ? t("next-level") : t("next-round"), next, {
          class: "primary",
          "data-fallback": true,
        }),
      tools: ({ actions, round }) => [
        round?.status === "open" && button("skip", t("new-round"), next),
        shareButton(
          link(`${entry.name}/play`, writePosition(setup, actions, round?.position ?? null)),
        ),
      ],
    });
    await session.update();
    redraw(table, session.root);
    drawBar(setup, session);
    if (session.round) announce(session.round.prompt ?? "");
    remember(root, writeRound(setup, session.actions));
  }

  /** @param {Setup} setup @param {Session} session */
  function drawBar(setup, { round }) {
    const { streak, best } = standing(entry.name);
    const change = (/** @type {Partial<Setup>} */ changes) => start({ ...setup, ...changes });
    const chooseLevel = (/** @type {number} */ level) => {
      store((data) => (data.standings[entry.name] = { ...standing(entry.name), level }));
      return start(atLevel(entry, setup));
    };
    const isDealt = (/** @type {Entry["levels"][0]} */ { game, size }) =>
      entry.kind === "game" ? size === setup.size : game === round?.game;
    const levels = entry.levels.map(
      (_, index) => /** @type {[number, string]} */ ([index, String(index + 1)]),
    );
    /** @type {[string, string][]} */
    const opponents = [
      ["perfect", t("opponent-perfect")],
      ["forgiving", t("opponent-forgiving")],
    ];
    redraw(
      bar,
      segmented("level", t("level"), levels, entry.levels.findIndex(isDealt), chooseLevel),
      entry.kind === "game" &&
        segmented("opponent", t("opponent"), opponents, setup.opponent ?? "perfect", (opponent) =>
          change({ opponent }),
        ),
      controls?.(setup, change),
      entry.kind === "game" && drawOwnSetup(entry, setup, start),
      h("span", { class: "streak" }, t("streak", { streak, best })),
    );
  }

  const asked = readRound(params, entry.examples[0]);
  const setup = { ...asked.setup, role: asked.setup.role ?? defaults?.role };
  const isGiven = setup.position !== undefined || setup.seed !== undefined;
  const dealt = isGiven
    ? setup
    : { ...atLevel(entry, setup), ...(params.has("game") && { game: setup.game }) };
  // The view is not on the page yet, so it cannot write the address itself.
  if (!isGiven) history.replaceState(null, "", link(`${entry.name}/play`, writeRound(dealt)));
  await start(dealt, isGiven ? asked.actions : []);
  return root;
}

/**
 * A form for one's own variant and position.
 * @param {Entry} entry
 * @param {Setup} setup
 * @param {(setup: Setup) => unknown} start
 */
function drawOwnSetup(entry, setup, start) {
  const game = h("input", {
    value: setup.game,
    required: true,
    maxlength: 200,
    spellcheck: "false",
  });
  const position = h("input", {
    value: setup.position,
    maxlength: 2000,
    placeholder: t("own-dealt"),
  });
  let misere = setup.misere;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const changed = { game: game.value, misere: misere || undefined, opponent: setup.opponent };
    start(
      position.value.trim() ? { ...changed, position: position.value } : atLevel(entry, changed),
    );
  };
  const form = h(
    "form",
    { class: "card", onsubmit },
    entry.examples.length > 1 &&
      h(
        "label",
        { class: "field" },
        t("own-variant", { examples: entry.examples.join(", ") }),
        game,
      ),
    h("label", { class: "field" }, t("own-position"), position),
    toggle("misere", t("own-misere"), misere ?? false, (isOn) => (misere = isOn)),
    h("button", { class: "primary" }, t("own-start")),
  );
  return h(
    "details",
    { class: "menu" },
    h("summary", { "data-key": "own", "data-fallback": true }, t("own-setup")),
    form,
  );
}
