// Dialogs about players. Each belongs to the screen that opened it, and goes when that does.

/** @import {Child} from "../lib/dom.js" */
import { button, el, iconButton, loadStyle, showDialog } from "../lib/dom.js";
import { form } from "../lib/fields.js";
import { t } from "../lib/text.js";

export const loadPlayerStyles = () =>
  Promise.all(["styles/forms.css", "players/players.css"].map(loadStyle));

/** @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
  const close = iconButton("button plain", () => dialog.close(), "×", t("Close"));
  const heading = el("div", "dialog-heading", el("h2", {}, title), close);
  const attributes = { class: "player-dialog", "aria-label": title };
  const dialog = showDialog(attributes, el("div", "stack", heading, ...children));
  return dialog;
}

/** Ask before doing what cannot be taken back. A failure shows in the dialog.
 * @param {string} question @param {string} warning @param {string} yes
 * @param {() => Promise<unknown>} act */
export function confirmFirst(question, warning, yes, act) {
  const cancel = button("button", () => dialog.close(), t("Cancel"));
  cancel.autofocus = true;
  const submit = () => act().then(() => dialog.close());
  const dialog = openDialog(question, form(yes, submit, el("p", "lead", warning), cancel));
}
