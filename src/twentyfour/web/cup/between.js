// A player in a cup who is at no table. They watch, or play the computer meanwhile.

/** @import {Setting, Update} from "../classroom/pupil/pupil.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {CupView} from "../wire.js" */
import { redraw } from "../classroom/redraw.js";
import { ask } from "../lib/application.js";
import { button, el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { cupBoard } from "./board.js";
import { printCertificates } from "./certificates.js";

/** @param {{id: string, token: string}} setting @param {boolean} wanted */
export const practise = ({ id, token }, wanted) =>
  ask(`/page/lessons/${id}/cup/practise`, { token, wanted }).catch(console.error);

/** @param {Setting} setting
 * @param {{before?: Child, invite?: Child, actions?: (cup: CupView) => Child[]}} [more]
 * @returns {Update} */
export function betweenGames(setting, { actions: extra, ...parts } = {}) {
  const { main, socket, signal } = setting;
  const actions = el("div", "cup-actions");
  const board = cupBoard(socket, signal, { ...parts, actions });
  main.className = "cup-page";
  fill(main, board.element);

  return (screen) => {
    const { cup, class_name: name } = screen;
    if (!cup) return;
    const { stage, you, venue } = cup;
    const isFree = stage === "round" || (stage !== "over" && !cup.is_timed);
    redraw(actions, [stage, cup.step, cup.is_timed, cup.plan.length, cup.up_next, you], () => [
      ...(extra?.(cup) ?? []),
      isFree &&
        venue !== "one_screen" &&
        button("button", () => practise(setting, true), t("Practise meanwhile")),
      stage === "over" &&
        you &&
        venue !== "lesson" &&
        button(
          "button",
          () => printCertificates(name, [{ name: you.division, rows: [you.row] }]),
          t("Print my certificate"),
        ),
    ]);
    board.draw(screen, cup);
  };
}
