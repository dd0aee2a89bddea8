// "Who is playing?": this device's players, each a big face to tap.

import { faceOf } from "../faces/face.js";
import { here, isSite } from "../lib/address.js";
/** @import {Player} from "../wire.js" */
import { askAsDevice } from "../lib/application.js";
import { choosePlayer, randomHex } from "../lib/device.js";
import { button, el, page } from "../lib/dom.js";
import { form, valueIn } from "../lib/fields.js";
import { go } from "../lib/navigation.js";
import { askHome } from "../lib/own-games.js";
import { readAloudButton } from "../lib/sound-buttons.js";
import { t } from "../lib/text.js";
import { loadPlayerStyles, openDialog } from "./dialog.js";
import { nameAndFace } from "./looks.js";

export const ownScreenName = () =>
  isSite ? t("My name, face and file") : t("My name, face and card");

const bringPlayer = () =>
  isSite ? t("I have a player’s file") : t("I have a player card or file");

/** Open this screen again, for another player. @param {number} number */
export function playAs(number) {
  choosePlayer(number);
  const address = here();
  address.searchParams.delete("player");
  go(address.pathname + address.search, { replace: true });
}

/** @param {number | null} current @param {(number: number) => unknown} [onChosen]
 * @param {string} [title] */
export async function openPicker(current, onChosen = playAs, title = t("Who is playing?")) {
  // Asked afresh, since a player's first hand, or another tab, may have added one.
  const [{ players }] = await Promise.all([askHome(), loadPlayerStyles()]);
  if (document.querySelector(".player-dialog")) return;
  /** @param {number} number */
  const choose = (number) => {
    dialog.close();
    if (number !== current) onChosen(number);
    // Another tab may have chosen someone else since this screen was drawn.
    else if (onChosen === playAs) choosePlayer(number);
  };
  const dialog = openDialog(
    title,
    drawTiles(players, current, choose),
    players.some(({ number }) => number === current) &&
      el("a", { href: `/player?player=${current}`, class: "button" }, ownScreenName()),
    readAloudButton(),
    el("a", { href: "/card", class: "button plain" }, bringPlayer()),
  );
}

/** @param {Player[]} players @param {number | null} current
 * @param {(number: number) => unknown} onChosen */
export function drawTiles(players, current, onChosen) {
  const tiles = players.map((player) => {
    const { number, label } = player;
    const tile = button(
      "player-tile",
      () => onChosen(number),
      faceOf(player),
      el("bdi", {}, label),
    );
    if (number === current) tile.setAttribute("aria-current", "true");
    return tile;
  });
  const add = () => addPlayer(players, onChosen);
  const another = button(
    "player-tile new",
    add,
    faceOf(undefined),
    el("span", {}, t("New player")),
  );
  return el("div", "player-tiles", ...tiles, another);
}

/** In place of a screen that has no player, or whose player is not on this device.
 * @param {HTMLElement} main @param {Player[]} players */
export async function showGone(main, players, someoneWasMeant = true) {
  await loadPlayerStyles();
  page(
    main,
    t("Who is playing?"),
    someoneWasMeant && el("p", "lead", t("That player is not on this device.")),
    drawTiles(players, null, playAs),
    el("a", { href: "/card", class: "button" }, bringPlayer()),
  );
}

/** @param {Player[]} others @param {(number: number) => unknown} onAdded */
async function addPlayer(others, onAdded) {
  const fields = await nameAndFace(undefined, others);
  // On a slow link the tile gets tapped again.
  if (document.querySelector(".player-dialog form")) return;
  const once = randomHex(16);
  /** @param {FormData} data */
  const add = async (data) => {
    const wanted = { name: valueIn(data, "name"), face: valueIn(data, "face") || null, once };
    const { player } = await askAsDevice("/page/players/add", wanted);
    dialog.close();
    onAdded(player);
  };
  const dialog = openDialog(t("New player"), form(t("That is me!"), add, ...fields));
}
