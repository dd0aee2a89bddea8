// The teacher's card, which opens her class on another computer.

/** @import {OpenClass} from "./class.js" */
import { button, el, fill } from "../../../lib/dom.js";
import { go } from "../../../lib/navigation.js";
import { drawQr } from "../../../lib/qr.js";
import { ask } from "../../../lib/server.js";
import { t } from "../../../lib/text.js";
import { askFirst, panel } from "../dialogs.js";
import { forgetClass, holdClass, replaceKey } from "../keys.js";

/** @param {OpenClass} open @param {HTMLElement} body */
export async function showCard(open, body) {
  const { main, id } = open;
  const { key, link, qr } = await ask("/page/classes/enter", { token: open.key });
  holdClass(id, { cardSeen: true });
  const address = `${new URL(link).host}/join`;
  const card = el(
    "div",
    "teacher-card",
    drawQr(qr, t("QR code of the link")),
    el(
      "div",
      "stack",
      el("h2", {}, t("Teacher's card for {name}", { name: open.data.name })),
      el("code", {}, key),
      el("p", {}, t("Scan this, or type the key at {address}.", { address })),
      el("p", {}, t("Keep it from pupils: it opens all their results.")),
    ),
  );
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
  fill(
    body,
    card,
    panel(
      t("Print it, or take a photo"),
      el("p", "hint", t("It opens this class on any device, and is the only way back in.")),
      el(
        "div",
        "teacher-actions",
        button("button primary", () => print(), t("Print")),
        askFirst(main, replace, async () => {
          await replaceKey(id, open.key);
          go(`/teach/${id}?card`, { replace: true });
        }),
        askFirst(main, forget, async () => {
          forgetClass(id);
          go("/teach");
        }),
      ),
    ),
  );
}
