// Tells someone who has stepped away to the review that their friend wants a rematch.

import { askOnce } from "../lib/application.js";
import { announce, el, fill, loadStyle } from "../lib/dom.js";
import { repeatUntil } from "../lib/repeat.js";
import { t } from "../lib/text.js";

/** Empty until they ask.
 * @param {string} id the match's @param {string} token @param {string} name the friend's
 * @param {AbortSignal} signal */
export function rematchCall(id, token, name, signal) {
  const element = el("div", "rematch-call");
  const words = t("{name} wants a rematch.", { name });
  const link = el("a", { href: `/game/${id}`, class: "button primary" }, t("Back to the table"));
  link.prepend(el("small", {}, words));
  repeatUntil(signal, async () => {
    const friend = await askOnce(`/page/matches/${id}/friend`, { seat: token });
    await loadStyle("ending/rematch.css");
    if (friend.wants_rematch && !link.isConnected) announce(words);
    fill(element, friend.wants_rematch && link);
    return friend.deleted;
  });
  return element;
}
