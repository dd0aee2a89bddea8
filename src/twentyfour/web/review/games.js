// A player's past games.

import { askAsDevice } from "../lib/application.js";
import { el, focusHeading, loadStyle, page } from "../lib/dom.js";
/** @import {Visit} from "../types.js" */
/** @import {HomeReply, ListedGame} from "../wire.js" */
import { dateOf, dotted } from "../lib/format.js";
import { isYou, playerName, whoWon } from "../lib/names.js";
import { askHome } from "../lib/own-games.js";
import { otherSeat } from "../lib/seats.js";
import { t, tn } from "../lib/text.js";
import { playerChip } from "../players/chip.js";
import { removeButton, whoPlays } from "./listed.js";

/** @param {Visit} visit */
export async function show({ main }) {
  const [home] = await Promise.all([askHome(), loadStyle("review/games.css")]);
  const { player } = home;
  const all = player ? await askAsDevice("/page/players/games", { player }) : [];
  const finished = all.filter((match) => gamesFinished(match) > 0);
  drawList(main, home, finished);
}

/** @param {HTMLElement} main @param {HomeReply} home @param {ListedGame[]} matches */
function drawList(main, home, matches) {
  if (matches.length) {
    const rows = matches.map((match) => {
      const others = () => matches.filter((each) => each !== match);
      return drawMatch(match, () => drawList(main, home, others()));
    });
    page(main, t("Past games"), el("ul", "past-games stack", ...rows));
  } else {
    page(
      main,
      t("Past games"),
      el("p", "lead", t("Games that you finish are kept here, round by round.")),
      el("a", { href: "/new/computer", class: "button primary" }, t("Play the computer")),
    );
  }
  main.firstElementChild?.append(playerChip(home));
  focusHeading(main);
}

/** @param {ListedGame} match */
const gamesFinished = ({ game, over }) => (over ? game : game - 1);

/** @param {ListedGame} match @param {() => void} onRemoved */
function drawMatch(match, onRemoved) {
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
  const question = over
    ? t("Take this match off your list, on every device?")
    : t("Take this match and its rematch off your list, on every device?");
  const label = t("Remove {players}, {when}", { players, when });
  const remove = removeButton(match, label, question, onRemoved);
  return el("li", {}, link, remove);
}

/** @param {ListedGame} match whose last game is over */
function lastResult(match) {
  const winner = match.won ? match.seat : otherSeat(match.seat);
  if (gamesFinished(match) === 1) {
    return dotted(whoWon(match, winner), tn("{count} round", "{count} rounds", match.round));
  }
  return isYou(match, winner)
    ? t("You won the last")
    : t("{name} won the last", { name: playerName(match, winner) });
}
