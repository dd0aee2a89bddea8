// What a browser keeps of players, apart from the server: mostly from before games had any.

import { askAsDevice, chosenPlayer } from "../lib/device.js";
import { savedGames } from "../lib/saved-games.js";
import { forget, recall, recallAll, remember } from "../lib/storage.js";

const ADOPTED_AT_ONCE = 20;

/** Give each saved game to a player, so that it opens on any of their devices.
 * @param {ReturnType<typeof savedGames>} waiting @param {string} site the database that adopts */
export async function adoptSavedGames(waiting, site) {
  // A player with no name takes the first that comes, which should be the one in use.
  waiting.sort((a, b) => b.at - a.at);
  while (waiting.length) {
    const some = waiting.splice(0, ADOPTED_AT_ONCE);
    const games = some.map(({ id, token, at }) => ({ id, token, at }));
    await askAsDevice("/page/players/adopt", { player: chosenPlayer(), games });
    for (const game of some) remember(`game.${game.id}`, { ...game, adopted: site });
  }
}

/** The names that were last typed for each kind of game. */
export function dropOldNames() {
  for (const key of ["setup.computer", "setup.friend", "setup.same-screen"]) {
    if (recall(key)) remember(key, { ...recall(key), name: "", other: "" });
  }
}

/** @param {number} player who has been deleted, or forgotten here */
export function wipePlayer(player) {
  dropOldNames();
  // Any of these may name them, as the opponent, and the server has them all.
  for (const { id, adopted } of savedGames()) if (adopted) forget(`game.${id}`);
  for (const unsent of recallAll("unsent.")) {
    if (unsent.player === player) forget(`unsent.${unsent.key}`);
  }
  forget(`daily.${player}`);
  forget("daily.null");
}
