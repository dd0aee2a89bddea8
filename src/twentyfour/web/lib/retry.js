// The dialog that offers to try again after a failure.

import { button, el, messageOf, showDialog } from "./dom.js";
import { fetchFile } from "./files.js";
import { holdPresses } from "./press.js";
import { t } from "./text.js";

const LOOK_EVERY_MS = 2000;

/** Requests that fail together share one dialog. @type {Promise<string> | undefined} */
let asking;

/** @param {unknown} error @param {boolean} [byItself] says yes unasked, once the server is ready
 * @returns {Promise<string>} "again", "unasked", or empty for no */
export function wantsRetry(error, byItself) {
  asking ??= new Promise((done) => {
    const again = button("button primary", () => dialog.close("again"), t("Try again"));
    const cancel = button("button", () => dialog.close(), t("Cancel"));
    const says = el("p", { id: "failure" }, messageOf(error));
    const content = el("div", "stack", says, again, cancel);
    const dialog = showDialog({ "aria-labelledby": says.id }, content, document.body);
    addEventListener("popstate", () => dialog.close(), { once: true });
    dialog.onclose = () => {
      asking = undefined;
      done(dialog.returnValue);
    };
    // After a silence, a look would take the sound process's turn, and leave us the frozen one's.
    const wasSilent = error instanceof DOMException && error.name === "AbortError";
    if (byItself) closeWhen(dialog, wasSilent ? async () => true : isReady);
  });
  return asking;
}

const isReady = () =>
  fetchFile("/readyz").then(
    (reply) => reply.ok,
    () => false,
  );

/** @param {HTMLDialogElement} dialog @param {() => Promise<boolean>} isTime */
function closeWhen(dialog, isTime) {
  setTimeout(async () => {
    const now = dialog.open && (await isTime());
    if (!dialog.open) return;
    if (!now) return closeWhen(dialog, isTime);
    // A finger may be on its way to the button.
    holdPresses(400, 400);
    dialog.close("unasked");
  }, LOOK_EVERY_MS);
}
