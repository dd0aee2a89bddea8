// Opening a match, and going to its table.

import { askAsDevice } from "./application.js";
import { choosePlayer, chosenPlayer, randomHex } from "./device.js";
import { button, messageOf } from "./dom.js";
import { go } from "./navigation.js";
import { newSeats } from "./own-games.js";

/** @typedef {Omit<import("../wire.js").OpenRequest, "token" | "key">} Wanted */

/** The last request that got no reply. Sent again with its key, it opens no second match. */
let unanswered = { sent: "", key: "" };

/** @param {Wanted} request with no `options`, it asks for the game that suits the player
 * @param {{replace?: boolean}} [how] */
export async function startGame(request, how) {
  const body = { player: chosenPlayer(), ...request };
  const sent = JSON.stringify(body);
  if (sent !== unanswered.sent) unanswered = { sent, key: randomHex(16) };
  const { id, token, player } = await askAsDevice("/page/matches", {
    ...body,
    key: unanswered.key,
  });
  unanswered.sent = "";
  choosePlayer(player);
  newSeats.set(id, token);
  go(`/game/${id}`, how);
}

/** A button that opens a match. If that fails it says why in `problem`, and can be pressed again.
 * @param {string} look @param {() => Wanted} request @param {Element} problem
 * @param {import("./dom.js").Child[]} children */
export function startButton(look, request, problem, ...children) {
  let starting = false;
  const start = async () => {
    if (starting) return;
    starting = true;
    problem.textContent = "";
    await startGame(request()).catch((error) => problem.append(messageOf(error)));
    starting = false;
  };
  return button(`button ${look}`, start, ...children);
}
