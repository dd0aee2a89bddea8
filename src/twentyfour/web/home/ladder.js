// The five opponents, and the buttons that start a game against the one who is chosen.

import { face } from "../faces/face.js";
import { drawStars } from "../faces/stars.js";
/** @import {HomeReply, Offer} from "../wire.js" */
import { hrefOf } from "../lib/address.js";
import { el, fill } from "../lib/dom.js";
import { startButton } from "../lib/start.js";
import { t, tn } from "../lib/text.js";

/** @param {Offer} offer @param {HomeReply} home @param {boolean} newcomer */
export function drawLadder({ levels, classic }, { stars, suggested, player }, newcomer) {
  let chosen = levels.find(({ value }) => value === suggested) ?? levels[0];
  const portrait = el("div", "portrait");
  const problem = el("p", { class: "problem", role: "alert" });
  const tutorial = el("a", { href: "/learn", class: "bubble" }, t("New here? Let me show you!"));
  const options = el("a", "button", t("Options"));
  const drawPortrait = () => {
    options.href = hrefOf(`/new/computer#${chosen.value}`);
    const heading = chosen.value === suggested ? t("Next up") : chosen.label;
    const name = el("h2", {}, chosen.name);
    const words = newcomer
      ? [name, tutorial]
      : [el("small", {}, heading), name, el("p", {}, chosen.about)];
    fill(portrait, face(chosen.face, "pleased"), el("div", {}, ...words));
  };
  const rungs = levels.map((level) => {
    const input = el("input", { type: "radio", name: "level", checked: level === chosen });
    input.addEventListener("change", () => {
      chosen = level;
      drawPortrait();
    });
    const name = el("small", {}, level.name);
    const rung = el("span", "rung", face(level.face), name, drawStars(stars[level.value] ?? 0));
    return el("label", {}, input, rung);
  });
  const play = tn("Play · {count} minute", "Play · {count} minutes", chosen.game.minutes ?? 0);
  const classicGame = () => ({ player, options: { ...classic, occupants: chosen.game.occupants } });
  drawPortrait();
  return el(
    "section",
    "ladder",
    portrait,
    startButton("primary", () => ({ player, options: chosen.game }), problem, play),
    problem,
    startButton("", classicGame, problem, t("Classic game")),
    options,
    el("div", { class: "rungs", role: "radiogroup", "aria-label": t("Opponent") }, ...rungs),
  );
}
