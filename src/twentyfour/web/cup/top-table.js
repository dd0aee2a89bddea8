// The table that everyone watches: the cards, the slap and the working.

/** @import {TopTable} from "../wire.js" */
import { drawCard, drawHand } from "../cards/card.js";
import { drawSitter } from "../classroom/glance.js";
import { redraw } from "../classroom/redraw.js";
import { el, fill, setText } from "../lib/dom.js";
import { t } from "../lib/text.js";

export function topTable() {
  const [players, cards] = [el("div", "top-players"), el("div")];
  const [says, working] = [el("b"), el("p", { translate: "no" })];
  const element = el(
    "section",
    { class: "top-table", "aria-label": t("Top table") },
    players,
    cards,
    el("div", "top-news", says, working),
  );

  /** @param {TopTable} top */
  function draw({ sitters, held, cards: showing, writer, ...top }) {
    redraw(players, [sitters, held], () => {
      const [one, other] = sitters.map(drawSitter);
      const score = el("p", {}, el("small", {}, t("Cards left")), `${held[0]} : ${held[1]}`);
      return [one, score, other];
    });
    redraw(cards, showing, () => [
      showing.length
        ? drawHand(showing)
        : el("div", "hand", ...[0, 1, 2, 3].map(() => drawCard("back"))),
    ]);
    element.dataset.writer = `${writer ?? ""}`;
    setText(says, top.says);
    fill(working, ...top.working.map((line) => el("span", {}, line)));
  }

  return { element, draw };
}
