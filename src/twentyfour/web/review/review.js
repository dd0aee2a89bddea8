// One game of a match, looked back on.

import { rematchCall } from "../ending/rematch.js";
import { here, showAddress } from "../lib/address.js";
import { ask, Refusal } from "../lib/application.js";
import { el, fill, loadStyle, messageOf, notice, page } from "../lib/dom.js";
import { select } from "../lib/fields.js";
import { isYou, namesOf, playerName, whoWon } from "../lib/names.js";
import { findSeat, seatToken } from "../lib/own-games.js";
/** @import {Visit} from "../types.js" */
/** @import {Review, ReviewReply} from "../wire.js" */
/** @import {Choice} from "../lib/fields.js" */
/** @import {Seating} from "../lib/names.js" */
import { otherSeat } from "../lib/seats.js";
import { t, tn } from "../lib/text.js";
import { drawElsewhere } from "../players/elsewhere.js";
import { drawChart } from "./chart.js";
import { drawRounds } from "./rounds.js";
import { drawFigures, practiceLink } from "./summary.js";
import { drawTakeaway } from "./takeaway.js";

/** @param {Visit} visit */
export async function show({ main, id, signal }) {
  await findSeat(id).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  if (signal.aborted) return;
  const token = seatToken(id);
  if (!token) {
    const text = t("A game can be reviewed only by its players.");
    return notice(main, t("No review here"), text, ...drawElsewhere(id));
  }
  /** @param {number | null} game */
  const load = (game) => ask(`/page/matches/${id}/review`, { token, game });
  const query = here().searchParams;
  const asked = query.get("game")?.match(/^\d{1,9}$/);
  const [first] = await Promise.all([
    load(asked ? Number(asked[0]) : null),
    loadStyle("styles/forms.css"),
    loadStyle("review/review.css"),
    loadStyle("review/rounds.css"),
  ]);
  const { seats, called, review } = first;
  const seating = { occupants: review.occupants, seat: seats[0], called };
  const opening = await drawGame(id, first, seating);
  if (signal.aborted) return;
  const body = el("div", "review-body", ...opening.parts);

  const games = select("game", t("Game"), gameChoices(review, seating), review.game);
  const chooser = /** @type {HTMLSelectElement} */ (games.lastChild);
  chooser.addEventListener("change", async () => {
    const game = chooser.value;
    const drawn = await load(Number(game)).then(
      (reply) => drawGame(id, reply, seating),
      (error) => ({
        parts: [el("p", { class: "problem", role: "alert" }, messageOf(error))],
        play: undefined,
      }),
    );
    if (signal.aborted || game !== chooser.value) return;
    showAddress(`?game=${game}`, { token });
    fill(body, ...drawn.parts);
    drawn.play?.();
  });
  const friend = playerName(seating, otherSeat(seating.seat));
  const rematch = review.occupants.includes("remote") && rematchCall(id, token, friend, signal);
  page(main, t("Review"), review.winners.length > 1 && games, body, rematch);
  main.classList.add("review");
  opening.play?.();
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

/** @param {string} id @param {ReviewReply} reply @param {Seating} seating */
async function drawGame(id, { review, seats, players }, seating) {
  const { rounds } = review;
  const names = namesOf(seating);
  const winner = review.winners[review.game - 1];
  const headline = winner === null ? t("Not finished") : whoWon(seating, winner);
  const detail = howItEnded(review, seating, winner);
  const decided = rounds.some((round) => round.answer);
  const takeaways = await Promise.all(
    seats.flatMap((seat) => {
      const takeaway = review.takeaways[seat];
      return takeaway ? drawTakeaway(takeaway, seats.length > 1 ? names[seat] : null) : [];
    }),
  );
  const nothingMissed = winner !== null && decided && !takeaways.length;
  const summary = el(
    "section",
    "review-summary stack",
    el("hgroup", {}, el("h2", {}, headline), el("p", "lead", detail)),
    ...takeaways.map((takeaway) => takeaway.element),
    nothingMissed && el("p", "review-takeaway", t("You missed no hand. Well played!")),
    ...seats.map((seat, at) =>
      practiceLink(rounds, seat, seats.length > 1 ? names[seat] : null, players[at]),
    ),
    decided &&
      el(
        "details",
        "review-fold",
        el("summary", {}, t("How the game went")),
        el("div", "stack", drawChart(review, names), drawFigures(rounds, names)),
      ),
    winner === null && el("a", { href: `/game/${id}`, class: "button" }, t("Carry on playing")),
  );
  const parts = rounds.length ? [summary, drawRounds(rounds, seating, seats)] : [summary];
  // One moving thing at a time: a second player's cards wait for their button.
  return { parts, play: takeaways.at(0)?.play };
}
