// How a player does with each idea, and which to work on next.

/** @import {GamesReply, IdeaScore} from "../wire.js" */
import { el } from "../lib/dom.js";
import { dotted } from "../lib/format.js";
import { t, tn } from "../lib/text.js";

/** @param {GamesReply} games */
export function drawNext({ ideas, next_idea: next }) {
  if (!next) {
    const verdict = ideas.every((score) => score.thin)
      ? t("Play some more, and see which idea comes next.")
      : t("All is well. Keep playing!");
    return el("p", "lead", verdict);
  }
  const why = t("{some} of {all} of these hands were hard for you", {
    some: next.unsolved,
    all: next.tried,
  });
  const look = { href: `/practice?idea=${next.idea}`, class: "button primary" };
  return el("a", look, t("Next idea: {idea}", { idea: next.name }), el("small", {}, why));
}

/** Only those that the player has met. @param {GamesReply} games */
export function drawIdeas({ ideas }) {
  const met = ideas.filter((each) => each.solved + each.hinted + each.missed + each.unfinished);
  if (!met.length) return [];
  return [el("h2", {}, t("Hands by idea")), el("ul", "idea-scores", ...met.map(drawScore))];
}

/** @param {IdeaScore} score */
function drawScore({ name, solved, hinted, missed, unfinished, thin }) {
  const bar = el("div", "idea-bar");
  for (const [outcome, count] of Object.entries({ solved, hinted, missed })) {
    const part = el("i", outcome);
    part.style.flexGrow = `${count}`;
    bar.append(part);
  }
  const counts = dotted(
    tn("{count} solved", "{count} solved", solved),
    hinted > 0 && tn("{count} with a hint", "{count} with a hint", hinted),
    tn("{count} missed", "{count} missed", missed),
    unfinished > 0 && tn("{count} not finished", "{count} not finished", unfinished),
  );
  const words = dotted(counts, thin && t("too few to tell"));
  return el("li", {}, el("b", {}, name), el("small", {}, words), !thin && bar);
}
