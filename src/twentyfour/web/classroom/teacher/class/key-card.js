// The teacher's key card, which opens her class on another computer.

import { ask } from "../../../lib/application.js";
/** @import {OpenClass} from "./class.js" */
import { button, el, fill } from "../../../lib/dom.js";
import { go } from "../../../lib/navigation.js";
import { drawQr } from "../../../lib/qr.js";
import { t } from "../../../lib/text.js";
import { drawKey } from "../../../players/printed-key.js";
import { askFirst, panel } from "../dialogs.js";
import { forgetClass, keepKeyCard, replaceKeyCard } from "../keys.js";

/** @param {OpenClass} open @param {HTMLElement} body */
export async function showKeyCard(open, body) {
  const { main, id } = open;
  const card = open.printedKey && (await drawKeyCard(open, open.printedKey));
  const replace = {
    label: t("Make a new card"),
    question: t("Make a new card?"),
    detail: t("The old card stops working, and every other computer will need the new one."),
    yes: t("Yes, make a new card"),
  };
  const forget = {
    label: t("Forget the class on this computer"),
    question: t("Forget the class on this computer?"),
    detail: t("Nothing is deleted, but you will need your card to open the class again."),
    yes: t("Yes, I have my card"),
  };
  const showAfresh = () => main.isConnected && go(`/teach/${id}?card`, { replace: true });
  const lost = t(
    "This browser has the class, but not the key on its card. If you do not have the newest card, make a new one.",
  );
  fill(
    body,
    card,
    panel(
      card ? t("Print it, or take a photo") : t("Your card cannot be shown here"),
      el("p", "hint", card ? t("It opens this class on any other device.") : lost),
      el(
        "div",
        "teacher-actions",
        card && button("button primary", () => print(), t("Print")),
        // Even after a lost reply, since the key card that is shown may no longer work.
        askFirst(main, replace, () => replaceKeyCard(id).finally(showAfresh)),
        askFirst(main, forget, async () => {
          await forgetClass(id);
          go("/teach");
        }),
      ),
    ),
  );
}

/** @param {OpenClass} open @param {string} token the key card's key */
async function drawKeyCard({ id, data }, token) {
  const { key, link, qr } = await ask(`/page/classes/${id}/card`, { token });
  keepKeyCard(id, { cardSeen: true });
  const address = `${new URL(link).host}/join`;
  return el(
    "div",
    "teacher-key-card",
    drawQr(qr, t("QR code of the link")),
    el(
      "div",
      "stack",
      el("h2", {}, t("Teacher's card for {name}", { name: data.name })),
      await drawKey(key),
      el("p", {}, t("Scan this, or type the key at {address}.", { address })),
      el("p", {}, t("Keep it from pupils: it opens all their results.")),
    ),
  );
}
