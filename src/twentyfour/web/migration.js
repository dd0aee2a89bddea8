// Converts what older releases kept in the browser. No other file knows these forms.

import { askAsDevice, Refusal } from "./lib/application.js";
import { chosenPlayer } from "./lib/device.js";
import { askHome, newSeats } from "./lib/own-games.js";
import { forget, recall, recallAll, remember } from "./lib/storage.js";

const ADOPTED_AT_ONCE = 20;
const SETUPS = ["setup.computer", "setup.friend", "setup.same-screen"];

/** Version 1 kept each seat's token. `adopted` names the database that has given it to a player.
 * @returns {{id: string, token: string, at: number, adopted?: string}[]} */
const savedGames = () => recallAll("game.");

/** Run before the first screen. A step that fails is tried again at the next visit. */
export async function migrate() {
  // Version 2 kept each class's name too.
  for (const { id, key, cardSeen, replacing } of recallAll("class."))
    remember(`class.${id}`, { id, key, cardSeen, replacing });
  await adoptGames().then(adoptNames).catch(console.error);
}

/** Give each saved game to a player. The tokens stay, since going back to an older copy of the
 * database undoes this. */
async function adoptGames() {
  if (!savedGames().length) return;
  const { site } = await askHome();
  // Newest first: a player with no name takes the first that comes.
  const waiting = savedGames()
    .filter((game) => game.adopted !== site)
    .sort((a, b) => b.at - a.at);
  // So that the games open by their addresses even if adopting them fails.
  for (const { id, token } of waiting) newSeats.set(id, token);
  while (waiting.length) {
    const some = waiting.splice(0, ADOPTED_AT_ONCE);
    const games = some.map(({ id, token, at }) => ({ id, token, at }));
    await askAsDevice("/page/players/adopt", { player: chosenPlayer(), games });
    for (const game of some) remember(`game.${game.id}`, { ...game, adopted: site });
  }
}

/** For when a player is deleted or forgotten: any saved game may hold their name and seat. */
export function dropAdoptedGames() {
  for (const { id, adopted } of savedGames()) if (adopted) forget(`game.${id}`);
}

/** Version 1 kept the names last typed in each setup. */
async function adoptNames() {
  const name = recall("setup.friend")?.name || recall("setup.same-screen")?.name;
  const other = recall("setup.same-screen")?.other;
  try {
    if (name || other) await giveNames(name, other);
  } catch (error) {
    // A name that is no longer allowed is dropped.
    if (!(error instanceof Refusal && error.code === "bad_name")) throw error;
  }
  for (const key of SETUPS) {
    // Joining a game kept a name and no choices.
    if (recall(key)?.cards_each)
      remember(key, { ...recall(key), name: undefined, other: undefined });
    else forget(key);
  }
}

/** Name the current player if they have no name, and add the second if there is none.
 * @param {string | undefined} name @param {string | undefined} other */
async function giveNames(name, other) {
  const { players, player } = await askHome();
  /** @param {string} wanted */
  const named = (wanted) => players.find((each) => each.name === wanted)?.number;
  /** @param {string} name */
  const add = async (name) => (await askAsDevice("/page/players/add", { name })).player;
  const hasName = players.some((each) => each.number === player && each.name);
  if (name && !hasName && !named(name))
    await (player ? askAsDevice("/page/players/change", { player, name }) : add(name));
  if (other && other !== name && !recall("players.second"))
    remember("players.second", named(other) ?? (players.length > 1 ? null : await add(other)));
}
