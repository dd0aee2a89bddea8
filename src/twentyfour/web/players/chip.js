// The button that shows who is playing, and changes it.

import { faceOf } from "../faces/face.js";
/** @import {Player} from "../wire.js" */
import { hrefOf } from "../lib/address.js";
import { choosePlayer } from "../lib/device.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { openPicker } from "./picker.js";

// After a link or a change in another tab, the player on screen may not be the device's choice.
// Following any link but the one home makes the player on screen the choice again.
addEventListener(
  "click",
  ({ target }) =>
    target instanceof Element &&
    target.closest(`a:not([href='${hrefOf("/")}'])`) &&
    stayWithShown(),
  true,
);

export function stayWithShown() {
  const shown = document.querySelector(".chip[data-player]");
  if (shown) choosePlayer(Number(shown.getAttribute("data-player")));
}

/** @param {{players: Player[], player: number | null}} device */
export const currentPlayer = ({ players, player }) =>
  players.find(({ number }) => number === player);

/** @param {{players: Player[], player: number | null}} device */
export function playerChip(device) {
  const player = currentPlayer(device);
  const open = () => openPicker(device.player);
  const chip = button("button chip", open, faceOf(player), player && el("bdi", {}, player.label));
  const name = player && t("{name} is playing. Change player", { name: player.label });
  chip.setAttribute("aria-label", name ?? t("Who is playing?"));
  if (player) chip.dataset.player = `${player.number}`;
  return chip;
}
