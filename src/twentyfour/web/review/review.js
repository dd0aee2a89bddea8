// One game of a match, looked back on.

/** @import {Visit} from "../types.js" */
/** @import {Review} from "./types.js" */
/** @import {Choice} from "../lib/fields.js" */
import { counted, el, fill, loadStyle, messageOf, notice, page } from "../lib/dom.js";
import { select } from "../lib/fields.js";
import { seatToken } from "../lib/saved-games.js";
import { ask } from "../lib/server.js";
import { playerName } from "../table/words.js";
import { drawChart } from "./chart.js";
import { drawRounds } from "./rounds.js";
import { drawFigures, practiceLink } from "./summary.js";

/** @param {Visit} visit */
export async function show({ main, id, signal }) {
  const token = seatToken(id);
  if (!token) {
    return notice(main, "No review here", "A game can be reviewed in the browser that played it.");
  }
  /** @param {number | null} game @returns {Promise<{seats: number[], review: Review}>} */
  const load = (game) => ask(`/page/matches/${id}/review`, { token, game });
  const asked = new URLSearchParams(location.search).get("game")?.match(/^\d{1,9}$/);
  const [{ seats, review }] = await Promise.all([
    load(asked ? Number(asked[0]) : null),
    loadStyle("forms"),
    loadStyle("review"),
    loadStyle("review-rounds"),
  ]);
  const names = namesFor(review, seats[0]);
  const body = el("div", "review-body", ...drawGame(id, review, seats, names));

  const games = select("game", "Game", gameChoices(review, names), review.game);
  const chooser = /** @type {HTMLSelectElement} */ (games.lastChild);
  chooser.addEventListener("change", async () => {
    const game = chooser.value;
    const drawn = await load(Number(game)).then(
      (reply) => drawGame(id, reply.review, seats, names),
      (error) => [el("p", { class: "problem", role: "alert" }, messageOf(error))],
    );
    if (signal.aborted || game !== chooser.value) return;
    history.replaceState({ token }, "", `?game=${game}`);
    fill(body, ...drawn);
  });
  page(main, "Review", review.winners.length > 1 && games, body);
  main.classList.add("review");
}

/** The names that the table used. @param {Review} review @param {number} seat */
function namesFor({ opponent, names }, seat) {
  const players = names.map((name) => ({ name }));
  return players.map((_, each) => playerName({ seat, players, options: { opponent } }, each));
}

/** @param {Review} review @param {string[]} names @returns {Choice[]} */
function gameChoices({ winners }, names) {
  return winners.map((winner, at) => [
    at + 1,
    `${at + 1}: ${winner === null ? "not finished" : `${names[winner]} won`}`,
  ]);
}

/** @param {string} id @param {Review} review @param {number[]} seats @param {string[]} names */
function drawGame(id, review, seats, names) {
  const { rounds } = review;
  const winner = review.winners[review.game - 1];
  const played = counted(rounds.filter((round) => round.answer).length, "round");
  const [headline, detail] =
    winner === null
      ? ["Not finished", `${played} so far.`]
      : [
          `${names[winner]} won`,
          review.resigned
            ? `${names[1 - winner]} resigned after ${played}.`
            : `No cards left after ${played}.`,
        ];
  const decided = rounds.some((round) => round.answer);
  const summary = el(
    "section",
    "review-summary stack",
    el("hgroup", {}, el("h2", {}, headline), el("p", "lead", detail)),
    decided && drawChart(review, names),
    ...seats.map((seat) => practiceLink(rounds, seat, seats.length > 1 ? names[seat] : null)),
    decided && drawFigures(rounds, names),
    winner === null && el("a", { href: `/game/${id}`, class: "button" }, "Carry on playing"),
  );
  return rounds.length ? [summary, drawRounds(rounds, names)] : [summary];
}
