// How others join a cup: its link, its QR code and its short code.

/** @import {Joining} from "../wire.js" */
import { spaced } from "../classroom/wording.js";
import { askOnce } from "../lib/application.js";
import { copyAndSay } from "../lib/clipboard.js";
import { button, el, fill, marked } from "../lib/dom.js";
import { followNetwork } from "../lib/network.js";
import { drawQr } from "../lib/qr.js";
import { repeatUntil } from "../lib/repeat.js";
import { t } from "../lib/text.js";
import { letOthersJoin } from "../screens/let-others-join.js";

/** @param {string} id @param {string} token @param {AbortSignal} signal */
export function invitation(id, token, signal) {
  const element = el("div", "stack cup-invite");
  async function draw(offline = false) {
    const joining = await askOnce(`/page/lessons/${id}/joining`, { token });
    const why = offline
      ? [el("p", {}, t("This computer is on no network. Connect it to the Wi-Fi."))]
      : [el("p", {}, t("Only this computer can open the invite.")), ...letOthersJoin(draw)];
    fill(element, !joining.reachable && el("div", "warning", ...why), ...drawJoining(joining));
    return true;
  }
  repeatUntil(signal, draw);
  followNetwork(signal, draw);
  return element;
}

/** @param {Joining} joining */
function drawJoining({ link, code, qr }) {
  const field = el("input", {
    class: "link",
    readonly: true,
    value: link,
    "aria-label": t("Link"),
  });
  const status = el("p", { class: "hint", role: "status" });
  const copy = () => copyAndSay(field, status, t("Copied. Now send it."));
  const address = `${new URL(link).host}/join`;
  const how = marked(t("Scan this. Or open *{address}* and type this code:", { address }));
  return [
    el(
      "div",
      "invite",
      drawQr(qr, t("QR code of the link")),
      el("div", {}, el("p", {}, ...how), el("p", { class: "code", translate: "no" }, spaced(code))),
    ),
    el("div", "cup-link", field, button("button", copy, t("Copy the link")), status),
  ];
}
