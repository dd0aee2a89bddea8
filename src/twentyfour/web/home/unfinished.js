// The games that can be carried on.

/** @import {ListedGame} from "../wire.js" */
import { el } from "../lib/dom.js";
import { dateOf, dotted } from "../lib/format.js";
import { t, tn } from "../lib/text.js";
import { removeButton, whoPlays } from "../review/listed.js";

const SHOWN = 2;

/** @param {ListedGame[]} games */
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

/** @param {ListedGame} game */
function drawUnfinished(game) {
  const { id, cards, round, at } = game;
  const label = whoPlays(game);
  const stage = round
    ? t("Round {round} · {own} to {other} cards", { round, own: cards[0], other: cards[1] })
    : t("Not started");
  const day = dateOf(at, { day: "numeric", month: "short" });
  const question =
    game.players[1] === null
      ? t("Withdraw this invite? Its link and code will stop working.")
      : t("Take this game off your list, on every device?");
  const name = t("Remove {game}", { game: label });
  const remove = removeButton(game, name, question, () => row.remove());
  const detail = el("small", {}, dotted(stage, day));
  const link = el("a", { href: `/game/${id}`, class: "button" }, label, detail);
  const row = el("div", "unfinished", link, remove);
  return row;
}
