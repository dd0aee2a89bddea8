// The button that shows who is playing, and changes it.

/** @import {Player} from "../wire.js" */
import { face } from "../faces/face.js";
import { choosePlayer } from "../lib/device.js";
import { button, el } from "../lib/dom.js";
import { loaded } from "../lib/server.js";
import { t } from "../lib/text.js";

// A link or another tab may have parted the player who is shown from the device's choice.
// Every link but the one home goes on with the one who is shown.
addEventListener(
  "click",
  ({ target }) =>
    target instanceof Element && target.closest("a:not([href='/'])") && stayWithShown(),
  true,
);

export function stayWithShown() {
  const shown = document.querySelector(".chip[data-player]");
  if (shown) choosePlayer(Number(shown.getAttribute("data-player")));
}

/** @param {{players: Player[], player: number | null}} device */
export const currentPlayer = ({ players, player }) =>
  players.find(({ number }) => number === player);

/** @param {Player | undefined} player none for someone new */
export const faceOf = (player) =>
  player ? face(player.face) : el("span", { class: "avatar ring nobody", "aria-hidden": "true" });

/** @param {{players: Player[], player: number | null}} device */
export function playerChip(device) {
  const player = currentPlayer(device);
  const open = async () => (await loaded(import("./picker.js"))).openPicker(device.player);
  const chip = button("button chip", open, faceOf(player), player && el("bdi", {}, player.label));
  const name = player && t("{name} is playing. Change player", { name: player.label });
  chip.setAttribute("aria-label", name ?? t("Who is playing?"));
  if (player) chip.dataset.player = `${player.number}`;
  return chip;
}
