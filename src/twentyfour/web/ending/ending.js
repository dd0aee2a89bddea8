// The end of a game: who won and why, the last round, a good moment, and what to play next.

/** @import {WordedView as View} from "../wire.js" */
import { drawHand } from "../cards/card.js";
import { face } from "../faces/face.js";
import { el } from "../lib/dom.js";
import { sentences } from "../lib/format.js";
import { t } from "../lib/text.js";

/** @param {string} _id the match's @param {View} view of a game that is over */
export function drawEnding(_id, view) {
  const { words, winner } = view;
  const { character } = words;
  const [headline, why] = words.verdict.map((line) => sentences(...line));
  const portrait = character?.face;
  const [earned, next] = [el("div", "earned"), el("div", "next")];
  return el(
    "section",
    { class: "ending", tabindex: 0, "aria-label": t("The result") },
    el("p", { class: "across", "aria-hidden": "true", "data-seat": winner ?? 0 }, headline),
    el(
      "div",
      "outcome",
      el(
        "div",
        "speaker",
        portrait && face(portrait, character?.mood),
        character?.remark && el("p", "bubble", character.remark),
      ),
      el("h2", { "data-seat": winner ?? 0 }, headline),
      el("p", {}, why),
      earned,
    ),
    el("div", "story", lastRound(view), ...goodMoments(view), next),
  );
}

/** @param {View} view */
function lastRound({ words, result, resigned }) {
  if (resigned || !result || !words.last_verdict.length) return null;
  const [headline, ...rest] = words.last_verdict.map((line) => sentences(...line));
  const lines = result.outcome === "correct" ? result.steps : rest;
  return el(
    "div",
    "slip last-round",
    el("div", {}, el("small", {}, t("Last round")), el("b", {}, headline)),
    drawHand(result.cards),
    el("p", {}, ...lines.map((line) => el("span", {}, line))),
  );
}

/** One for each person at this screen who has one. @param {View} view */
function goodMoments({ words, options, seat: own }) {
  return words.good_moments.map((moment, seat) => {
    const here = seat === own || options.opponent === "same-screen";
    return here && moment && el("p", { class: "slip moment", "data-seat": seat }, moment);
  });
}
