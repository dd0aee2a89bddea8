// The opponent, the buttons that start a game against them, and the list of all five.

/** @import {HomeReply, LevelOffer, Offer} from "../wire.js" */
import { face } from "../faces/face.js";
import { drawStars } from "../faces/stars.js";
import { button, el, fill } from "../lib/dom.js";
import { startButton } from "../lib/start.js";
import { t, tn } from "../lib/text.js";
import { showChoices } from "./choices.js";

/** @param {Offer} offer @param {HomeReply} home @param {boolean} newcomer */
export function drawLadder({ levels, classic, only_sums }, home, newcomer) {
  const { stars, suggested, sums, player } = home;
  let chosen = levels.find(({ value }) => value === suggested) ?? levels[0];
  const [picture, name, earned] = [el("div", "picture"), el("h2"), el("div")];
  const problem = el("p", { class: "problem", role: "alert" });
  const sumsGame = () => ({ player, options: only_sums });
  const offered = el("div", "offered");
  /** @param {LevelOffer} level */
  const starsOf = (level) => drawStars(stars[level.value] ?? 0);
  /** @param {LevelOffer} level */
  const choose = (level) => {
    chosen = level;
    fill(picture, face(level.face, "pleased"));
    fill(name, level.name);
    fill(earned, !newcomer && starsOf(level));
    const offers = sums && level.value === suggested;
    fill(offered, offers && startButton("", sumsGame, problem, t("Play with only + and −")));
  };
  const showLevels = () => {
    const rungs = levels.map((level) => {
      const pick = () => {
        choose(level);
        dialog.close();
      };
      const words = el("span", {}, level.name, el("small", {}, level.about));
      const rung = button("button rung", pick, face(level.face), words, starsOf(level));
      rung.autofocus = level === chosen;
      rung.setAttribute("aria-current", String(level === chosen));
      return rung;
    });
    const options = { href: `/new/computer#${chosen.value}`, class: "button plain" };
    const dialog = showChoices(t("Opponent"), ...rungs, el("a", options, t("Options")));
  };
  const play = tn("Play · {count} minute", "Play · {count} minutes", chosen.game.minutes ?? 0);
  const classicGame = () => ({ player, options: { ...classic, occupants: chosen.game.occupants } });
  choose(chosen);
  return el(
    "section",
    "ladder",
    el(
      "div",
      "portrait",
      picture,
      el("div", "beside", name, earned, button("button change", showLevels, t("Change"))),
    ),
    newcomer && el("a", { href: "/learn", class: "bubble" }, t("New here? Let me show you!")),
    startButton("primary", () => ({ player, options: chosen.game }), problem, play),
    problem,
    offered,
    startButton("", classicGame, problem, t("Classic game")),
  );
}
