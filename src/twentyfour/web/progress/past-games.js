// A player's games: their record against each opponent, and each match that they have finished.

/** @import {Visit} from "../types.js" */
/** @import {ListedGame} from "../wire.js" */
import { ask, askAsDevice } from "../lib/application.js";
import { el, fill, focusHeading } from "../lib/dom.js";
import { dateOf, dotted } from "../lib/format.js";
import { isYou, playerName, whoWon } from "../lib/names.js";
import { askHome } from "../lib/own-games.js";
import { otherSeat } from "../lib/seats.js";
import { t, tn } from "../lib/text.js";
import { removeButton, whoPlays } from "../review/listed.js";
import { pageBelowMe } from "./me-page.js";
import { drawRecords } from "./records.js";

/** @param {Visit} visit */
export async function show({ main }) {
  const home = await askHome();
  const { player } = home;
  const [all, games, { levels }] = await Promise.all([
    player ? askAsDevice("/page/players/games", { player }) : [],
    player !== null && askAsDevice("/page/progress/games", { player }),
    ask("/page/options"),
  ]);
  const list = el("section", "stack");
  /** @param {ListedGame[]} matches */
  const draw = (matches) => {
    const rows = matches.map((match) =>
      drawMatch(match, () => draw(matches.filter((each) => each !== match))),
    );
    const items = rows.length ? [el("ul", "past-games stack", ...rows)] : drawNone();
    fill(list, el("h2", {}, t("Past games")), ...items);
    focusHeading(main);
  };
  draw(all.filter((match) => gamesFinished(match) > 0));
  await pageBelowMe(main, t("My games"), home, games && drawRecords(games.records, levels), list);
}

const drawNone = () => [
  el("p", "lead", t("Games that you finish are kept here, round by round.")),
  el("a", { href: "/new/computer", class: "button primary" }, t("Play the computer")),
];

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
