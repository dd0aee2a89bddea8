// Waiting for a friend: the link, the QR code and the short code.

import { button, el, focusHeading, loadStyle, messageOf, notice, page } from "../lib/dom.js";
import { ask } from "../lib/server.js";
import { copyText } from "../lib/share.js";

/** @param {HTMLElement} main @param {string} id @param {HTMLElement} banner
 * @param {() => boolean} stillWaiting */
export async function showInvite(main, id, banner, stillWaiting) {
  let invite;
  try {
    [invite] = await Promise.all([ask(`/page/matches/${id}/invite`), loadStyle("invite")]);
  } catch (error) {
    if (stillWaiting()) notice(main, "No invite", messageOf(error));
    return;
  }
  if (!stillWaiting()) return;
  const { link, code, reachable } = invite;
  const field = el("input", { class: "link", readonly: true, value: link, "aria-label": "Link" });
  const status = el("p", { class: "lead", role: "status" }, "Waiting for your friend to join…");
  const copy = async () => {
    const copied = await copyText(field);
    status.textContent = copied
      ? "Copied. Now send it."
      : "The link is selected: copy it yourself.";
  };
  const share = () => navigator.share({ title: "Twenty-Four", url: link }).catch(() => {});
  const picture = { src: `/page/matches/${id}/invite.svg`, alt: "QR code of the link" };
  page(
    main,
    "Invite a friend",
    !reachable &&
      el(
        "p",
        "warning",
        "Only this computer can open the invite. To let others on your network in, stop the game" +
          " and start it with ",
        el("code", {}, "twentyfour --lan"),
        " or ",
        el("code", {}, "make play LAN=1"),
        ". This invite will be kept.",
      ),
    el(
      "div",
      "invite",
      el("img", picture),
      el(
        "div",
        {},
        el(
          "p",
          {},
          "Scan this. Or open ",
          el("b", {}, `${new URL(link).host}/join`),
          " and type this code:",
        ),
        el("p", "code", `${code.slice(0, 3)} ${code.slice(3)}`),
      ),
    ),
    field,
    button("button primary", copy, "Copy the link"),
    "share" in navigator && button("button", share, "Share…"),
    status,
    banner,
  );
  focusHeading(main);
}
