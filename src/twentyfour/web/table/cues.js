// Sound, motion and speech for each change at the table.

/** @import {View} from "../types.js" */
import { announce } from "../lib/dom.js";
import { play } from "../lib/sound.js";
import { confetti, dealIn, flipUp, slideAway, thump } from "./motion.js";
import { does, playerName, resultWords, slapWords } from "./words.js";

/** @typedef {{table: Element, places: Element[], piles: Element[]}} Props */

/** Before the new view is drawn, while the old cards are still there to move.
 * @param {View} before @param {View} view @param {Props} props */
export function clearAway(before, { result, table }, { places, piles }) {
  if (!result || before.table.length < 4 || table.length === 4) return;
  places.forEach((place, at) => {
    const card = place.querySelector(".card:not(.empty)");
    const pile = piles[result.winner === null ? at >> 1 : 1 - result.winner];
    const leaves = result.winner !== null || result.taken_back.includes(at);
    if (leaves && card) slideAway(card, pile, at);
  });
}

/** @param {Element} board */
export function slapCue(board) {
  play("slap");
  thump(board);
}

/** After the new view is drawn.
 * @param {View | null} before @param {View} view @param {Props} props */
export function cue(before, view, { table, places, piles }) {
  const changed = before?.phase !== view.phase || before.deal !== view.deal;
  const cards = places.map((place) => place.children[0]);
  const { countdown } = view.clocks;
  if (countdown && !before?.clocks.countdown && view.phase !== "paused") {
    cards.forEach((card, at) => {
      if (card.matches(".back")) dealIn(card, piles[at >> 1], at, countdown.remaining_ms);
    });
  }
  if (changed && view.phase === "thinking") {
    cards.forEach(flipUp);
    play("deal");
  }
  if (changed && before && view.phase === "over") {
    const won = hasCause(view, view.winner);
    play(won ? "fanfare" : "lost");
    if (won) confetti(table);
  } else if (changed && view.phase === "result" && view.slap) {
    const shared = view.options.opponent === "same-screen";
    const won = view.result?.winner === (shared ? view.slap.seat : view.seat);
    play(won ? "won" : "lost");
  }
  const words = changed ? phaseWords(view) : newsWords(before, view);
  if (words) announce(words);
}

/** Whether someone at this screen is glad of this winner.
 * @param {View} view @param {number | null} winner */
const hasCause = (view, winner) => view.options.opponent === "same-screen" || winner === view.seat;

/** @param {View} view */
function phaseWords(view) {
  const values = view.table.map((card) => card.value).join(", ");
  const lead = view.players.findIndex((player) => player.head_start);
  if (view.phase === "thinking") {
    const wait = lead < 0 ? "" : ` ${does(view, lead, "have")} a head start.`;
    return `${values}. Round ${view.round}.${wait}`;
  }
  if (view.phase === "answering") return `${slapWords(view)}.`;
  if (view.phase === "paused") return "Paused.";
  if (view.phase === "waiting") return "";
  const [headline, ...rest] = resultWords(view);
  const steps = view.result?.steps ?? [];
  const held = view.players.map(({ cards }, seat) => `${does(view, seat, "have")} ${cards} cards.`);
  const sentences = [headline, ...rest, ...steps, ...held];
  return sentences.map((each) => (/[.!]$/.test(each) ? each : `${each}.`)).join(" ");
}

/** @param {View} before @param {View} view */
function newsWords(before, view) {
  const news = view.players.map(({ stuck, connected }, seat) => {
    const was = before.players[seat];
    if (connected !== was.connected) {
      return `${playerName(view, seat)} ${connected ? "is back" : "lost the connection"}.`;
    }
    return stuck !== null && was.stuck === null ? `${does(view, seat, "be")} stuck.` : "";
  });
  return news.join("");
}
