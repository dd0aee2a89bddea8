// The one thing to learn from a game.

import { wayOut } from "../cards/way-out.js";
import { el } from "../lib/dom.js";
/** @import {Takeaway} from "../wire.js" */
import { sentences, withWholeSums } from "../lib/format.js";
import { t } from "../lib/text.js";

/** @param {Takeaway} takeaway @param {string | null} name whose it is; null for the reader's */
export async function drawTakeaway(takeaway, name) {
  const { heading, idea, round, cards, steps, text } = takeaway;
  const [why, ...how] = takeaway.sentences;
  const way = await wayOut(cards, steps);
  const whose = name ? t("One thing for {name} to learn", { name }) : t("One thing to learn");
  const element = el(
    "section",
    "review-takeaway",
    el("hgroup", {}, el("p", {}, whose), el("h2", {}, heading)),
    text && el("div", "review-answer", el("p", {}, text)),
    el("p", {}, withWholeSums(why)),
    el("small", {}, t("Round {number}", { number: round })),
    way.element,
    how.length > 0 && el("b", {}, withWholeSums(sentences(...how))),
    idea && el("a", { href: `/course/${idea}`, class: "button" }, t("Learn this idea")),
  );
  return { element, play: () => way.play() };
}
