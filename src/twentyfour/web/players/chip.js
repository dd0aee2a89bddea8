// The button that shows who is playing, and changes it.

/** @import {Player} from "../wire.js" */
import { face } from "../faces/face.js";
import { button, el } from "../lib/dom.js";
import { loaded } from "../lib/server.js";
import { t } from "../lib/text.js";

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
  return chip;
}
