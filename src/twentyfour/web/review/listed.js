// What home and Past games both say and do about a game in a player's list.

import { ask } from "../lib/application.js";
/** @import {ListedGame} from "../wire.js" */
import { iconButton, messageOf } from "../lib/dom.js";
import { listOfNames } from "../lib/format.js";
import { playerName } from "../lib/names.js";
import { otherSeat } from "../lib/seats.js";

/** The list's own player first. @param {ListedGame} game */
export const whoPlays = (game) =>
  listOfNames([game.seat, otherSeat(game.seat)].map((seat) => playerName(game, seat)));

/** Takes a game off the list on all of the player's devices. An invite is withdrawn.
 * @param {ListedGame} game @param {string} label @param {string} question
 * @param {() => void} onRemoved */
export function removeButton({ id, token }, label, question, onRemoved) {
  const remove = async () => {
    if (!confirm(question)) return;
    try {
      await ask(`/page/matches/${id}/remove`, { seat: token });
    } catch (error) {
      return alert(messageOf(error));
    }
    onRemoved();
  };
  return iconButton("button plain", remove, "×", label);
}
