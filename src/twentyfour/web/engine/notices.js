// What the player is told while the engine starts, and if it cannot run.

/** @import {Failure} from "./worker.js" */
import { button, el, showDialog } from "../lib/dom.js";
import { t } from "../lib/text.js";

// A shorter wait would only flash.
const UNREMARKED_MS = 200;
// Python takes a moment to start once it has all come.
const DOWNLOAD_SHARE = 0.9;

const bar = el("progress", { "aria-labelledby": "engine-says" });
bar.style.cssText = "width: 100%; height: 1.5rem; accent-color: var(--gold)";
/** @type {HTMLDialogElement | undefined} */
let waiting;
let timer = 0;

/** @param {string} sentence @param {HTMLElement[]} more */
function say(sentence, ...more) {
  const content = el("div", "stack", el("p", { id: "engine-says" }, sentence), ...more);
  const dialog = showDialog({ "aria-labelledby": "engine-says" }, content, document.body);
  dialog.oncancel = (event) => event.preventDefault();
  return dialog;
}

/** @param {number} share of the download, from 0 to 1 */
export function showProgress(share) {
  bar.value = share * DOWNLOAD_SHARE;
}

export function showWaiting() {
  timer ||= setTimeout(sayWaiting, UNREMARKED_MS);
}

function sayWaiting() {
  waiting = say(t("Shuffling the cards…"), bar);
  waiting.style.outline = "none";
  // A browser lets a second Escape through, but the tap is still on its way.
  waiting.onclose = sayWaiting;
}

export function endWaiting() {
  clearTimeout(timer);
  timer = 0;
  if (waiting) waiting.onclose = null;
  waiting?.close();
}

/** @param {Failure} why */
function explain(why) {
  if (why === "download")
    return t("The download broke off. Check your connection, then try again.");
  if (why === "old")
    return t(
      "This browser is too old to run Twenty-Four by itself. Use Safari 16.4, Chrome 112, Firefox 115 or a later one.",
    );
  if (why === "blocked")
    return t(
      "This browser will not let Twenty-Four save your games. Allow site data in its settings, or leave private browsing.",
    );
  if (why === "replaced") return t("Twenty-Four is open in another tab.");
  return t("Twenty-Four has stopped. Your games are saved. Close other tabs, then try again.");
}

/** @param {Failure} why @param {string} [message] the application's own words
 * @returns {Promise<string>} "unsaved" if the player will go on without saving */
export function showFailure(why, message = explain(why)) {
  return new Promise((done) => {
    const again = why === "replaced" ? t("Play here") : t("Try again");
    const choices = why === "old" ? [] : [button("button primary", () => choose("again"), again)];
    if (why === "blocked")
      choices.push(button("button", () => choose("unsaved"), t("Play without saving")));
    const choose = (/** @type {string} */ choice) => dialog.close(choice);
    const dialog = say(message, ...choices);
    // A browser lets a second Escape through, and that must not take the game from another tab.
    dialog.onclose = () => done(dialog.returnValue || showFailure(why, message));
  });
}
