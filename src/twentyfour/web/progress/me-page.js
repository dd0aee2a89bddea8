/** @import {Child} from "../lib/dom.js" */
/** @import {Player} from "../wire.js" */
import { tabPage } from "../home/tabs.js";
import { el, loadStyle } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { playerChip } from "../players/chip.js";

const STYLES = ["styles/forms.css", "progress/progress.css", "progress/album.css"];

/** A screen of the Me tab, about the player who is chosen on this device.
 * @param {HTMLElement} main @param {string} title
 * @param {{players: Player[], player: number | null}} device @param {Child[]} children */
export async function mePage(main, title, device, ...children) {
  await Promise.all([...STYLES.map(loadStyle), tabPage(main, "/progress", title, ...children)]);
  main.classList.add("progress");
  main.firstElementChild?.append(playerChip(device));
}

/** The same, one tap down, with the way back. @type {typeof mePage} */
export async function pageBelowMe(main, ...rest) {
  await mePage(main, ...rest);
  const back = { href: "/progress", class: "button icon", "aria-label": t("My progress") };
  main.firstElementChild?.prepend(el("a", back, "←"));
}

export const nothingYet = () =>
  el("p", "lead", t("Nothing here yet. Play a few hands, and watch yourself get quicker."));
