// The dialog that offers to try again after a failure.

import { button, el, messageOf, showDialog } from "./dom.js";
import { t } from "./text.js";

/** Requests that fail together share one dialog. @type {Promise<boolean> | undefined} */
let asking;

/** @param {unknown} error */
export function wantsRetry(error) {
  asking ??= new Promise((done) => {
    const again = button("button primary", () => dialog.close("again"), t("Try again"));
    const cancel = button("button", () => dialog.close(), t("Cancel"));
    const says = el("p", { id: "failure" }, messageOf(error));
    const content = el("div", "stack", says, again, cancel);
    const dialog = showDialog({ "aria-labelledby": says.id }, content, document.body);
    addEventListener("popstate", () => dialog.close(), { once: true });
    dialog.onclose = () => {
      asking = undefined;
      done(dialog.returnValue === "again");
    };
  });
  return asking;
}
