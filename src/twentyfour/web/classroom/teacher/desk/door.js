// Letting pupils in: the code, the projector and the door.

import { askOnce } from "../../../lib/application.js";
/** @import {DeskScreen, Joining} from "../../../wire.js" */
/** @import {Desk} from "./desk.js" */
import { el, fill, marked, setText } from "../../../lib/dom.js";
import { followNetwork } from "../../../lib/network.js";
import { t } from "../../../lib/text.js";
import { letOthersJoin } from "../../../screens/let-others-join.js";
import { spaced } from "../../wording.js";

/** @param {Desk} desk */
export function projectorLink({ lesson }) {
  // A whole address, so that the page does not open it in place of the desk.
  const href = `${location.origin}/projector/${lesson.id}#${lesson.projector_key}`;
  const link = el("a", { href, target: "_blank", class: "button" }, t("Open the projector"));
  link.addEventListener("click", (event) => {
    // The size makes it a window, not a tab. The name makes a second press reuse it.
    const opened = window.open(href, "twentyfour-projector", "popup,width=1024,height=640");
    if (!opened) return;
    event.preventDefault();
    opened.focus();
  });
  return link;
}

/** @param {Desk} desk */
export function doorPanel(desk) {
  const { open, lesson } = desk;
  const [where, code] = [el("p", "hint"), el("code", "desk-code")];
  const [warning, help, projector] = [el("div"), el("div"), projectorLink(desk)];
  const shut = el("p", "hint", t("The door is closed."));
  const element = el("div", "desk-door", shut, where, code);

  let offline = false;
  const redraw = (/** @type {boolean} */ isOffline) => {
    offline = isOffline;
    return showAddress();
  };
  followNetwork(open.signal, redraw);

  async function showAddress() {
    const joining = await askOnce(`/page/lessons/${lesson.id}/joining`, { token: open.key });
    const address = `${new URL(joining.link).host}/join`;
    fill(where, ...marked(t("Pupils go to *{address}* and type:", { address })));
    fill(warning, !joining.reachable && drawUnreachable(offline, redraw));
    fill(help, joining.reachable && drawHelp(joining));
  }

  /** @param {DeskScreen} screen */
  function draw(screen) {
    setText(code, spaced(screen.code ?? ""));
    code.classList.toggle("shut", !screen.door_open);
    [where.hidden, shut.hidden] = [!screen.door_open, screen.door_open];
    const nobodyYet = !screen.pupils.some((pupil) => pupil.signed_in);
    projector.classList.toggle("next-step", screen.phase === "gathering" && nobodyYet);
  }

  const findAddress = () => showAddress().catch(() => {});
  return { element, warning, help, projector, draw, findAddress };
}

/** @param {string[]} steps */
const drawSteps = (...steps) =>
  el("ol", {}, ...steps.map((step) => el("li", {}, ...marked(step, "code"))));

/** @param {boolean} offline @param {(offline: boolean) => Promise<unknown>} redraw */
const drawUnreachable = (offline, redraw) =>
  el(
    "div",
    "desk-warning",
    el("b", {}, t("Pupils' devices cannot reach this computer yet.")),
    ...(offline
      ? [el("p", {}, t("This computer is on no network. Connect it to the Wi-Fi."))]
      : letOthersJoin(redraw)),
  );

/** @param {Joining} joining */
const drawHelp = ({ link }) =>
  el(
    "details",
    "desk-help",
    el("summary", {}, t("Pupils cannot get in?")),
    drawSteps(
      t("Check that they are on the same Wi-Fi as the game's computer, and not a guest network."),
      t("Have them type the whole address: *{address}*", { address: link.split("#")[0] }),
      t("Allow the game through that computer's firewall."),
      t("Some school networks keep devices apart. Ask IT, or use a phone's hotspot."),
    ),
  );
