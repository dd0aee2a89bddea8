// The past games that this browser holds a seat at.

import { el, focusHeading, iconButton, loadStyle, page } from "../lib/dom.js";
/** @import {Visit} from "../types.js" */
/** @import {SavedGame} from "../lib/saved-games.js" */
import { dateOf, dotted } from "../lib/format.js";
import { isYou, playerName } from "../lib/names.js";
import { forgetGame, savedGames, seatingOf, whoPlays } from "../lib/saved-games.js";
import { otherSeat } from "../lib/seats.js";
import { t, tn } from "../lib/text.js";
import { whoWon } from "./players.js";

/** @param {Visit} visit */
export async function show({ main }) {
  await loadStyle("review/games.css");
  drawList(main);
}

/** @param {HTMLElement} main */
function drawList(main) {
  const matches = savedGames().filter((match) => gamesFinished(match) > 0);
  if (matches.length) {
    const rows = matches.map((match) => drawMatch(match, main));
    page(main, t("Past games"), el("ul", "past-games stack", ...rows));
  } else {
    page(
      main,
      t("Past games"),
      el("p", "lead", t("Games that you finish in this browser are kept here, round by round.")),
      el("a", { href: "/new/computer", class: "button primary" }, t("Play the computer")),
    );
  }
  focusHeading(main);
}

/** @param {SavedGame} match */
const gamesFinished = ({ game = 1, over }) => (over ? game : game - 1);

/** @param {SavedGame} match @param {HTMLElement} main */
function drawMatch(match, main) {
  const { id, over, at } = match;
  const games = gamesFinished(match);
  const facts = dotted(
    (games > 1 || !over) && tn("{count} game", "{count} games", games),
    over ? lastResult(match) : t("rematch under way"),
  );
  const players = whoPlays(match);
  const when = dateOf(at, { dateStyle: "medium", timeStyle: "short" });
  const link = el(
    "a",
    { href: `/review/${id}?game=${games}`, class: "button" },
    players,
    el("small", {}, facts),
    el("small", "when", when),
  );
  const forget = () => {
    const question = over
      ? t("Take this match off the list? You cannot get back to it.")
      : t("Take this match off the list? You cannot get back to it, or to the rematch.");
    if (!confirm(question)) return;
    forgetGame(id);
    drawList(main);
  };
  const remove = iconButton(
    "button plain",
    forget,
    "×",
    t("Remove {players}, {when}", { players, when }),
  );
  return el("li", {}, link, remove);
}

/** @param {SavedGame} match whose last game is over */
function lastResult(match) {
  const seating = seatingOf(match);
  const winner = match.won ? seating.seat : otherSeat(seating.seat);
  if (gamesFinished(match) === 1) {
    return dotted(whoWon(seating, winner), tn("{count} round", "{count} rounds", match.round ?? 0));
  }
  return isYou(seating, winner)
    ? t("You won the last")
    : t("{name} won the last", { name: playerName(seating, winner) });
}
