// The button that opens this computer's game to the other devices on its network.

import { ask } from "../lib/application.js";
import { button, el, fill, messageOf } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** With what it does, and room for what went wrong.
 * @param {(offline: boolean) => Promise<unknown>} redraw as for `followNetwork` */
export function letOthersJoin(redraw) {
  const problem = el("p", { class: "problem", role: "alert" });
  const press = async () => {
    fill(problem);
    try {
      await redraw((await ask("/page/network/open", {})).offline);
    } catch (error) {
      fill(problem, messageOf(error));
    }
  };
  const effect = t(
    "Anyone on this network can then open the game, until you stop it. If the computer asks whether to allow connections, allow them.",
  );
  return [
    button("button primary", press, t("Let other devices join")),
    el("p", "hint", effect),
    problem,
  ];
}
