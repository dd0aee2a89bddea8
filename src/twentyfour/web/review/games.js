// The past games that this browser holds a seat at.

/** @import {Visit} from "../types.js" */
/** @import {SavedGame} from "../lib/saved-games.js" */
import { counted, el, focusHeading, iconButton, loadStyle, page } from "../lib/dom.js";
import { forgetGame, savedGames } from "../lib/saved-games.js";

/** @param {Visit} visit */
export async function show({ main }) {
  await loadStyle("past-games");
  drawList(main);
}

/** @param {HTMLElement} main */
function drawList(main) {
  const matches = savedGames().filter((match) => gamesFinished(match) > 0);
  if (matches.length) {
    const rows = matches.map((match) => drawMatch(match, main));
    page(main, "Past games", el("ul", "past-games stack", ...rows));
  } else {
    page(
      main,
      "Past games",
      el("p", "lead", "Games that you finish in this browser are kept here, round by round."),
      el("a", { href: "/new/computer", class: "button primary" }, "Play the computer"),
    );
  }
  focusHeading(main);
}

/** @param {SavedGame} match */
const gamesFinished = ({ game = 1, over }) => (over ? game : game - 1);

/** @param {SavedGame} match @param {HTMLElement} main */
function drawMatch(match, main) {
  const { id, names = [], over, won, round = 0, at } = match;
  const games = gamesFinished(match);
  const winner = names[won ? 0 : 1];
  const lastGame =
    games > 1 ? `${winner} won the last` : `${winner} won · ${counted(round, "round")}`;
  const facts = [
    (games > 1 || !over) && counted(games, "game"),
    over ? lastGame : "rematch under way",
  ];
  const players = names.join(" and ");
  const when = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const link = el(
    "a",
    { href: `/review/${id}?game=${games}`, class: "button" },
    players,
    el("small", {}, facts.filter(Boolean).join(" · ")),
    el("small", "when", when),
  );
  const forget = () => {
    const lost = over ? "it" : "it, or to the rematch";
    if (!confirm(`Take this match off the list? You cannot get back to ${lost}.`)) return;
    forgetGame(id);
    drawList(main);
  };
  const remove = iconButton("button plain", forget, "×", `Remove ${players}, ${when}`);
  return el("li", {}, link, remove);
}
