/** @import {Visit} from "../types.js" */
/** @import {SavedGame} from "../lib/saved-games.js" */

import { drawHand, withSuits } from "../cards/card.js";
import { el, fill, iconButton, loadStyle } from "../lib/dom.js";
import { dateOf, dotted } from "../lib/format.js";
import { forgetGame, savedGames, whoPlays } from "../lib/saved-games.js";
import { t, tn } from "../lib/text.js";

const WAYS = [
  ["computer", t("Play the computer"), t("Beginner to champion")],
  ["same-screen", t("Two on this screen"), t("One tablet or one keyboard")],
  ["friend", t("Invite a friend"), t("Send a link. No account.")],
];
const LINKS = [
  ["/learn", t("How to play")],
  ["/join", t("I have a code")],
  ["/practice", t("Practice")],
  ["/daily", t("Daily")],
  ["/solver", t("Solver")],
  ["/worksheet", t("Worksheets")],
  ["/games", t("Past games")],
  ["/progress", t("Progress")],
];

/** @param {Visit} visit */
export async function show({ main }) {
  await loadStyle("screens/home.css");
  const unfinished = savedGames()
    .filter((game) => !game.over)
    .map(drawUnfinished);
  const ways = WAYS.map(([opponent, label, detail], at) => {
    const attributes = { href: `/new/${opponent}`, class: `button way ${at ? "" : "primary"}` };
    return el("a", attributes, label, el("small", {}, detail));
  });
  const more = el(
    "summary",
    "button plain",
    tn("{count} more", "{count} more", unfinished.length - 2),
  );
  main.className = "page home";
  fill(
    main,
    el(
      "hgroup",
      {},
      drawHand(withSuits([2, 4])),
      el("h1", {}, t("Twenty-Four")),
      el("p", "lead", t("Make 24 first. Run out of cards to win.")),
    ),
    el("div", "stack", ...ways),
    unfinished.length > 0 &&
      el(
        "section",
        "stack",
        el("h2", {}, t("Carry on")),
        ...unfinished.slice(0, 2),
        unfinished.length > 2 &&
          el("details", {}, more, el("div", "stack", ...unfinished.slice(2))),
      ),
    el("nav", {}, ...LINKS.map(([href, label]) => el("a", { href, class: "button plain" }, label))),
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
