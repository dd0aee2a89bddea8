// The end of a game: who won and why, the last round, a good moment, and what to play next.

/** @import {View} from "../types.js" */
import { drawHand } from "../cards/card.js";
import { face, faceAt } from "../faces/face.js";
import { drawStars } from "../faces/stars.js";
import { askOnce } from "../lib/application.js";
import { el, fill } from "../lib/dom.js";
import { sentences } from "../lib/format.js";
import { seatToken } from "../lib/own-games.js";
import { repeatUntil } from "../lib/repeat.js";
import { startButton } from "../lib/start.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";

/** A game against the computer.
 * @typedef {{id: string, game: number, level: import("../wire.js").Demeanour["level"]}} Played */

/** @param {string} id the match's @param {View} view of a game that is over
 * @param {AbortSignal} signal aborts when the ending goes */
export function drawEnding(id, view, signal) {
  const [earned, next] = [el("div", "earned"), el("div", "next")];
  // A lesson's games are not on the ladder, and have no seat token.
  const [seat, level] = [seatToken(id), view.words.character?.level];
  const played = level && { id, game: view.game, level };
  if (seat && played) repeatUntil(signal, () => drawLadderPlace(played, seat, earned, next));
  const across = { class: "half across", "aria-hidden": "true" };
  return el(
    "section",
    { class: "ending", tabindex: 0, "aria-label": t("The result") },
    view.words.sides.every((side) => side.here) && el("div", across, ...tell(view)),
    el("div", "half", ...tell(view, earned, next)),
  );
}

/** @param {View} view @param {Element} [earned] @param {Element} [next] */
function tell(view, earned, next) {
  const { words, winner } = view;
  const { character } = words;
  const [[headline], why = []] = words.verdict;
  const portrait = character?.face ?? faceAt(view, winner ?? 0);
  return [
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
      el("div", "why", ...why.map((sentence) => el("p", {}, sentence))),
      earned,
    ),
    el("div", "story", lastRound(view), ...goodMoments(view), next),
  ];
}

/** @param {View} view */
function lastRound({ words, result }) {
  if (!result || !words.last_verdict.length) return null;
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

/** @param {View} view */
const goodMoments = ({ words }) =>
  words.sides.map(
    ({ good_moment }, seat) =>
      good_moment && el("p", { class: "slip moment", "data-seat": seat }, good_moment),
  );

/** The stars against this opponent, and who to play next. The ending is drawn even if this fails.
 * @param {Played} played @param {string} seat its token
 * @param {Element} earned @param {Element} next */
async function drawLadderPlace(played, seat, earned, next) {
  const [ending, offer] = await Promise.all([
    askOnce(`/page/matches/${played.id}/ending`, { seat }),
    askOnce("/page/options"),
  ]);
  const stars = ending.stars[played.level] ?? 0;
  const rule = offer.star_rules[stars];
  const news = sentences(
    ending.new_star && isNews(played) && t("A new star!"),
    rule && t("Next star: {rule}", { rule }),
  );
  fill(earned, drawStars(stars), el("small", {}, news));
  const level = offer.levels.find(({ value }) => value === ending.suggested);
  if (!level) return true;
  const problem = el("p", { class: "problem", role: "alert" });
  const { name } = level;
  const same = level.value === played.level;
  const usual = same ? t("Next: {name} again", { name }) : t("Next: {name}", { name });
  const label = ending.sums ? t("Next: only + and −") : usual;
  const options = ending.sums ? offer.only_sums : level.game;
  const request = () => ({ player: ending.player, options });
  fill(next, problem, startButton("primary", request, problem, face(level.face), label));
  next.closest(".ending")?.classList.add("has-next");
  return true;
}

/** True only the first time that this game's star is shown. @param {Played} played */
function isNews({ id, game, level }) {
  const [key, star] = [`star.${level}`, `${id} ${game}`];
  const told = recall(key) === star;
  remember(key, star);
  return !told;
}
