import { el, iconButton, showDialog } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** What lies one tap below the first screen. @param {string} title @param {Node[]} choices */
export function showChoices(title, ...choices) {
  const close = iconButton("button plain", () => dialog.close(), "×", t("Close"));
  const dialog = showDialog(
    { class: "home-choices", "aria-label": title },
    el("div", "stack", el("div", "heading", el("h2", {}, title), close), ...choices),
  );
  return dialog;
}
