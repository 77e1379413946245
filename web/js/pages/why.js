// The theorem of any game or puzzle, with its proof.

import { ask } from "../api.js";
import { drawBlocks } from "../blocks.js";
import { h } from "../dom.js";
import { t } from "../words.js";

/** @import { Tab } from "../types.js" */

/** @type {Tab} */
export const whyTab = {
  id: "why",
  title: () => t("tab-why"),
  async draw({ examples, levels, solved }) {
    if (!solved) return h("article", { class: "card reading" }, h("p", {}, t("unsolved")));
    // A check of the easiest level is quick enough for a whole class to ask for.
    const { size, length } = levels[0];
    const request = { game: examples[0], size: size ?? undefined, length: length ?? undefined };
    const { blocks } = await ask("prove", request);
    return h(
      "article",
      { class: "card reading" },
      h("h2", { class: "unseen" }, t("tab-why")),
      drawBlocks(blocks),
    );
  },
};
