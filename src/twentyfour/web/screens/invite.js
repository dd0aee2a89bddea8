// Waiting for a friend: the link, the QR code and the short code.

import { ask, askForFile, askOnce, Refusal } from "../lib/application.js";
/** @import {Visit} from "../types.js" */
/** @import {InviteReply} from "../wire.js" */
import { copyAndSay } from "../lib/clipboard.js";
import {
  button,
  el,
  focusHeading,
  loadStyle,
  marked,
  messageOf,
  notice,
  page,
} from "../lib/dom.js";
import { followNetwork } from "../lib/network.js";
import { repeatUntil } from "../lib/repeat.js";
import { t } from "../lib/text.js";
import { letOthersJoin } from "./let-others-join.js";

/** @param {Pick<Visit, "main" | "id" | "signal">} visit @param {HTMLElement} banner
 * @param {() => boolean} stillWaiting */
export async function showInvite(visit, banner, stillWaiting) {
  const { main, id, signal } = visit;
  /** @type {InviteReply} */
  let invite;
  try {
    [invite] = await Promise.all([
      ask(`/page/matches/${id}/invite`),
      loadStyle("screens/invite.css"),
    ]);
  } catch (error) {
    const retry = () => showInvite(visit, banner, stillWaiting);
    const again = !(error instanceof Refusal) && button("button primary", retry, t("Try again"));
    if (stillWaiting()) notice(main, t("No invite"), messageOf(error), again);
    return;
  }
  let drawn = "";
  const draw = (offline = false) => {
    const now = `${invite.link} ${offline}`;
    if (now !== drawn && stillWaiting()) drawInvite(visit, invite, offline, banner, askAgain);
    drawn = now;
  };
  const askAgain = async (/** @type {boolean} */ offline) => {
    invite = await askOnce(`/page/matches/${id}/invite`);
    draw(offline);
  };
  draw();
  followNetwork(signal, askAgain, stillWaiting);
}

/** @param {Pick<Visit, "main" | "id" | "signal">} visit @param {InviteReply} invite @param {boolean} offline
 * @param {HTMLElement} banner @param {(offline: boolean) => Promise<unknown>} redraw */
function drawInvite({ main, id, signal }, { link, code, reachable }, offline, banner, redraw) {
  const field = el("input", {
    class: "link",
    readonly: true,
    value: link,
    "aria-label": t("Link"),
  });
  const status = el("p", { class: "lead", role: "status" }, t("Waiting for your friend to join…"));
  const copy = () => copyAndSay(field, status, t("Copied. Now send it."));
  const share = () => navigator.share({ title: t("Twenty-Four"), url: link }).catch(() => {});
  const picture = el("img", { alt: t("QR code of the link") });
  picture.onload = () => URL.revokeObjectURL(picture.src);
  repeatUntil(signal, async () => {
    picture.src = URL.createObjectURL(await askForFile(`/page/matches/${id}/invite.svg`));
    return true;
  });
  const onlyHere = t("Only this computer can open the invite.");
  const noNetwork = t("This computer is on no network. Connect it to the Wi-Fi.");
  const address = `${new URL(link).host}/join`;
  const howToJoin = t("Scan this. Or open *{address}* and type this code:", { address });
  page(
    main,
    t("Invite a friend"),
    !reachable &&
      el(
        "div",
        "warning",
        el("p", {}, offline ? noNetwork : onlyHere),
        ...(offline ? [] : letOthersJoin(redraw)),
      ),
    el(
      "div",
      "invite",
      picture,
      el(
        "div",
        {},
        el("p", {}, ...marked(howToJoin)),
        el("p", "code", `${code.slice(0, 3)} ${code.slice(3)}`),
      ),
    ),
    field,
    button(reachable ? "button primary" : "button", copy, t("Copy the link")),
    "share" in navigator && button("button", share, t("Share…")),
    status,
    banner,
  );
  focusHeading(main);
}
