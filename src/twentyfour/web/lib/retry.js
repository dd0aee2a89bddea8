// The dialog that offers to try again after a failure.

import { button, el, messageOf } from "./dom.js";
import { t } from "./text.js";

/** Requests that fail together share one dialog. @type {Promise<boolean> | undefined} */
let asking;

/** @param {unknown} error */
export function wantsRetry(error) {
  asking ??= new Promise((done) => {
    const again = button("button primary", () => dialog.close("again"), t("Try again"));
    const cancel = button("button", () => dialog.close(), t("Cancel"));
    const says = el("p", { id: "failure" }, messageOf(error));
    const dialog = el(
      "dialog",
      { "aria-labelledby": says.id },
      el("div", "stack", says, again, cancel),
    );
    addEventListener("popstate", () => dialog.close(), { once: true });
    dialog.onclose = () => {
      asking = undefined;
      dialog.remove();
      done(dialog.returnValue === "again");
    };
    document.body.append(dialog);
    dialog.showModal();
  });
  return asking;
}
