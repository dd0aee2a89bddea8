// One game of a match, looked back on.

import { el, fill, loadStyle, messageOf, notice, page } from "../lib/dom.js";
import { select } from "../lib/fields.js";
import { isYou, playerName } from "../lib/names.js";
import { seatToken } from "../lib/saved-games.js";
/** @import {Visit} from "../types.js" */
/** @import {Review} from "../wire.js" */
/** @import {Choice} from "../lib/fields.js" */
/** @import {Seating} from "../lib/names.js" */
import { otherSeat } from "../lib/seats.js";
import { ask } from "../lib/server.js";
import { t, tn } from "../lib/text.js";
import { drawChart } from "./chart.js";
import { namesOf, whoWon } from "./players.js";
import { drawRounds } from "./rounds.js";
import { drawFigures, practiceLink } from "./summary.js";

/** @param {Visit} visit */
export async function show({ main, id, signal }) {
  const token = seatToken(id);
  if (!token) {
    return notice(
      main,
      t("No review here"),
      t("A game can be reviewed in the browser that played it."),
    );
  }
  /** @param {number | null} game @returns {Promise<{seats: number[], review: Review}>} */
  const load = (game) => ask(`/page/matches/${id}/review`, { token, game });
  const asked = new URLSearchParams(location.search).get("game")?.match(/^\d{1,9}$/);
  const [{ seats, review }] = await Promise.all([
    load(asked ? Number(asked[0]) : null),
    loadStyle("styles/forms.css"),
    loadStyle("review/review.css"),
    loadStyle("review/rounds.css"),
  ]);
  const seating = { opponent: review.opponent, seat: seats[0], names: review.names };
  const body = el("div", "review-body", ...drawGame(id, review, seats, seating));

  const games = select("game", t("Game"), gameChoices(review, seating), review.game);
  const chooser = /** @type {HTMLSelectElement} */ (games.lastChild);
  chooser.addEventListener("change", async () => {
    const game = chooser.value;
    const drawn = await load(Number(game)).then(
      (reply) => drawGame(id, reply.review, seats, seating),
      (error) => [el("p", { class: "problem", role: "alert" }, messageOf(error))],
    );
    if (signal.aborted || game !== chooser.value) return;
    history.replaceState({ token }, "", `?game=${game}`);
    fill(body, ...drawn);
  });
  page(main, t("Review"), review.winners.length > 1 && games, body);
  main.classList.add("review");
}

/** @param {Review} review @param {Seating} seating @returns {Choice[]} */
function gameChoices({ winners }, seating) {
  return winners.map((winner, at) => {
    const result = winner === null ? t("not finished") : whoWon(seating, winner);
    return [at + 1, t("{game}: {result}", { game: at + 1, result })];
  });
}

/** @param {Review} review @param {Seating} seating @param {number | null} winner */
function howItEnded({ rounds, resigned, on_time }, seating, winner) {
  const played = rounds.filter((round) => round.answer).length;
  if (winner === null) return tn("{count} round so far.", "{count} rounds so far.", played);
  if (on_time)
    return tn("Time was up after {count} round.", "Time was up after {count} rounds.", played);
  if (!resigned)
    return tn("No cards left after {count} round.", "No cards left after {count} rounds.", played);
  const loser = otherSeat(winner);
  // The round that was cut short counts, as it does on the table and in the list of past games.
  const round = rounds.at(-1)?.number ?? 1;
  if (isYou(seating, loser)) return t("You resigned in round {round}.", { round });
  return t("{name} resigned in round {round}.", { name: playerName(seating, loser), round });
}

/** @param {string} id @param {Review} review @param {number[]} seats @param {Seating} seating */
function drawGame(id, review, seats, seating) {
  const { rounds } = review;
  const names = namesOf(seating);
  const winner = review.winners[review.game - 1];
  const headline = winner === null ? t("Not finished") : whoWon(seating, winner);
  const detail = howItEnded(review, seating, winner);
  const decided = rounds.some((round) => round.answer);
  const summary = el(
    "section",
    "review-summary stack",
    el("hgroup", {}, el("h2", {}, headline), el("p", "lead", detail)),
    decided && drawChart(review, names),
    ...seats.map((seat) => practiceLink(rounds, seat, seats.length > 1 ? names[seat] : null)),
    decided && drawFigures(rounds, names),
    winner === null && el("a", { href: `/game/${id}`, class: "button" }, t("Carry on playing")),
  );
  return rounds.length ? [summary, drawRounds(rounds, seating)] : [summary];
}
