// What the table says, on screen and aloud.

/** @import {Opponent, Result, View} from "../types.js" */

/** As much of a view as it takes to name the players.
 * @typedef {{seat: number, players: {name: string | null}[], options: {opponent: Opponent}}} Cast */

/** Whether this seat is the one person at this screen. @param {Cast} view @param {number} seat */
const isYou = (view, seat) => view.options.opponent !== "same-screen" && seat === view.seat;

/** @param {Cast} view @param {number} seat */
export function playerName(view, seat) {
  if (isYou(view, seat)) return "You";
  const { opponent } = view.options;
  const unnamed = { computer: "Computer", friend: "Friend", "same-screen": ["Gold", "Blue"][seat] };
  const name = view.players[seat].name || unnamed[opponent];
  // Isolated, a right-to-left name cannot reorder the sentence around it.
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** "You take", "Blue takes". @param {View} view @param {number} seat @param {string} verb */
export function does(view, seat, verb) {
  const [you, they] = { be: ["are", "is"], have: ["have", "has"] }[verb] ?? [verb, `${verb}s`];
  return `${playerName(view, seat)} ${isYou(view, seat) ? you : they}`;
}

/** @param {View} view */
export function slapWords(view) {
  if (!view.slap) return "";
  const { seat, margin_ms } = view.slap;
  if (margin_ms === null) return `${playerName(view, seat)} slapped`;
  const margin = margin_ms < 10 ? "a whisker" : `${(margin_ms / 1000).toFixed(2)} s`;
  return `${playerName(view, seat)} slapped first by ${margin}`;
}

/** What the slapper wrote: as steps, if any could be made out. @param {Result} result */
export const writtenLines = ({ steps, text }) => (steps.length ? steps : (text.match(/.+/g) ?? []));

/** A headline, then a sentence or two. @param {View} view @returns {string[]} */
export function resultWords(view) {
  const { result, slap, winner } = view;
  if (winner !== null) {
    const why = view.resigned
      ? `${playerName(view, 1 - winner)} resigned.`
      : `No cards left after ${view.round} rounds.`;
    const tally = [winner, 1 - winner].map((seat) => view.players[seat].games_won).join(" to ");
    return [`${does(view, winner, "win")}!`, view.game > 1 ? `${why} Games: ${tally}.` : why];
  }
  if (!result) return [];
  if (!slap || result.winner === null) {
    const next = result.reshuffled
      ? "Eight swaps: all the cards are shuffled."
      : "Swapping two cards.";
    return result.solution
      ? ["There was a way", result.solution, next]
      : ["Those cannot make 24", next];
  }
  const takes = `${does(view, 1 - result.winner, "take")} the cards.`;
  if (result.outcome === "correct") {
    const close = slap.margin_ms === null ? "" : `${slapWords(view)}. `;
    const time = close || `Slapped in ${(slap.reaction_ms / 1000).toFixed(1)} s. `;
    return [`${playerName(view, slap.seat)} made 24`, time + takes];
  }
  // The paper has the way in steps, unless the slapper's own working is on it.
  const steps = result.solution_steps.map((step) => step.replaceAll(" ", "\u00a0")).join(", then ");
  const shown = writtenLines(result).length ? steps : result.solution;
  const way = result.solution ? `One way: ${shown}` : "These cards cannot make 24.";
  return [`${playerName(view, slap.seat)} missed`, `${result.message} ${takes}`, way];
}

/**
 * What to tell one seat while there is no working to show.
 * @param {View} view @param {number} seat @param {boolean} picking
 * @param {number | null} swapSeconds left until a swap is made unasked
 */
export function promptFor(view, seat, picking, swapSeconds) {
  const [own, other] = [view.players[seat], view.players[1 - seat]];
  const them = playerName(view, 1 - seat);
  if (!other.connected) return `Waiting for ${them} to connect…`;
  if (view.phase === "paused" || view.phase === "waiting") {
    if (own.ready) return `Waiting for ${them}…`;
    if (other.ready) return `${them} is ready.`;
    if (!view.paused) return `${them} is here.`;
    return view.paused.seat === view.seat ? "Paused" : `${them} paused the game.`;
  }
  if (picking) return "Pick one of your cards to take back.";
  const swap = swapSeconds === null ? "" : ` Swap in ${swapSeconds}\u00a0s.`;
  if (own.stuck !== null) return `Waiting for ${them} to agree. You can still slap.${swap}`;
  if (other.stuck !== null) return `${them} is stuck. Are you?${swap}`;
  return "Make 24 with all four cards.";
}
