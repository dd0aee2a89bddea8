// What the table's menu offers, for a pupil who is working alone.

import { button, el, showDialog } from "../../lib/dom.js";
import { readAloudButton, soundButton } from "../../lib/sound-buttons.js";
import { t } from "../../lib/text.js";

/** @param {HTMLElement} scene that it goes with @param {() => void} leave */
export function openMenu(scene, leave) {
  const choices = [
    button("button primary", () => dialog.close(), t("Carry on")),
    soundButton(),
    readAloudButton(),
    button("button", leave, t("That is not me")),
  ];
  const dialog = showDialog({ "aria-label": t("Menu") }, el("div", "stack", ...choices), scene);
}
