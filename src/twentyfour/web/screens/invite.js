// Waiting for a friend: the link, the QR code and the short code.

import { copyText } from "../lib/clipboard.js";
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
import { ask, Refusal } from "../lib/server.js";
import { t } from "../lib/text.js";

const RETRY_MS = 2000;

/** @param {HTMLElement} main @param {string} id @param {HTMLElement} banner
 * @param {() => boolean} stillWaiting */
export async function showInvite(main, id, banner, stillWaiting) {
  let invite;
  try {
    [invite] = await Promise.all([
      ask(`/page/matches/${id}/invite`),
      loadStyle("screens/invite.css"),
    ]);
  } catch (error) {
    const retry = () => showInvite(main, id, banner, stillWaiting);
    const again = !(error instanceof Refusal) && button("button primary", retry, t("Try again"));
    if (stillWaiting()) notice(main, t("No invite"), messageOf(error), again);
    return;
  }
  if (!stillWaiting()) return;
  const { link, code, reachable } = invite;
  const field = el("input", {
    class: "link",
    readonly: true,
    value: link,
    "aria-label": t("Link"),
  });
  const status = el("p", { class: "lead", role: "status" }, t("Waiting for your friend to join…"));
  const copy = async () => {
    const copied = await copyText(field);
    status.textContent = copied
      ? t("Copied. Now send it.")
      : t("The link is selected: copy it yourself.");
  };
  const share = () => navigator.share({ title: t("Twenty-Four"), url: link }).catch(() => {});
  const src = `/page/matches/${id}/invite.svg`;
  const picture = el("img", { src, alt: t("QR code of the link") });
  const loadAgain = () => stillWaiting() && picture.setAttribute("src", src);
  picture.onerror = () => setTimeout(loadAgain, RETRY_MS);
  const onlyHere = t(
    "Only this computer can open the invite. To let others on your network in, stop the game and start it with *{command}* or *{make}*. This invite will be kept.",
    { command: "twentyfour --lan", make: "make play LAN=1" },
  );
  const address = `${new URL(link).host}/join`;
  const howToJoin = t("Scan this. Or open *{address}* and type this code:", { address });
  page(
    main,
    t("Invite a friend"),
    !reachable && el("p", "warning", ...marked(onlyHere, "code")),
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
    button("button primary", copy, t("Copy the link")),
    "share" in navigator && button("button", share, t("Share…")),
    status,
    banner,
  );
  focusHeading(main);
}
