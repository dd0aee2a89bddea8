// The teacher's dialogs.

/** @import {Child} from "../../lib/dom.js" */
import { button, el, iconButton, showDialog } from "../../lib/dom.js";
import { form } from "../../lib/fields.js";
import { t } from "../../lib/text.js";

/** @param {HTMLElement} main @param {string} title @param {Child[]} children */
export function openDialog(main, title, ...children) {
  const close = iconButton("button", () => dialog.close(), "✕", t("Close"));
  const content = el("div", "stack", el("header", {}, el("h2", {}, title), close), ...children);
  const dialog = showDialog({ class: "teacher-dialog", "aria-label": title }, content, main);
  return dialog;
}

/** A button for what cannot be undone: it asks first.
 * @param {HTMLElement} main
 * @param {{label: string, question: string, detail: string, yes: string}} words
 * @param {() => Promise<unknown>} act */
export function askFirst(main, { label, question, detail, yes }, act) {
  const confirm = () => {
    const agree = () => act().then(() => dialog.close());
    const dialog = openDialog(main, question, form(yes, agree, el("p", "lead", detail)));
  };
  return button("button", confirm, label);
}

/** @param {string} title @param {Child[]} children */
export const panel = (title, ...children) =>
  el("section", "teacher-panel", el("h2", {}, title), ...children);
