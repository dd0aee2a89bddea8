// The games that can be carried on.

/** @import {SavedGame} from "../lib/saved-games.js" */
import { el, iconButton } from "../lib/dom.js";
import { dateOf, dotted } from "../lib/format.js";
import { forgetGame, whoPlays } from "../lib/saved-games.js";
import { t, tn } from "../lib/text.js";

const SHOWN = 2;

/** @param {SavedGame[]} games */
export function carryOn(games) {
  const rows = games.map(drawUnfinished);
  const more = el(
    "summary",
    "button plain",
    tn("{count} more", "{count} more", rows.length - SHOWN),
  );
  return el(
    "section",
    "stack",
    el("h2", {}, t("Carry on")),
    ...rows.slice(0, SHOWN),
    rows.length > SHOWN && el("details", {}, more, el("div", "stack", ...rows.slice(SHOWN))),
  );
}

/** @param {SavedGame} game */
function drawUnfinished(game) {
  const { id, cards, round, at } = game;
  const label = whoPlays(game) || t("A new game");
  const stage =
    round && cards
      ? t("Round {round} · {own} to {other} cards", { round, own: cards[0], other: cards[1] })
      : t("Not started");
  const day = dateOf(at, { day: "numeric", month: "short" });
  const forget = () => {
    if (!confirm(t("Take this game off the list? You cannot get back to it, or to its reviews.")))
      return;
    forgetGame(id);
    row.remove();
  };
  const remove = iconButton("button plain", forget, "×", t("Remove {game}", { game: label }));
  const detail = el("small", {}, dotted(stage, day));
  const link = el("a", { href: `/game/${id}`, class: "button" }, label, detail);
  const row = el("div", "unfinished", link, remove);
  return row;
}
