// The table for practice, the sprint and the daily set: hands, with a panel between them.

import { soloTable } from "../cards/solo.js";
import { askOnce } from "../lib/application.js";
import { announce, el, fill, loadStyle, messageOf, setText } from "../lib/dom.js";
/** @import {Child} from "../lib/dom.js" */
/** @import {BodyIfAny, Path, Reply, Visit} from "../types.js" */
import { dotted } from "../lib/format.js";
/** @import {OpenProfile} from "./profile.js" */
import { t } from "../lib/text.js";
import { playerChip } from "../players/chip.js";

/** @typedef {Awaited<ReturnType<typeof practiceTable>>} Table */

/** @param {Visit} visit @param {string} title @param {OpenProfile} profile */
export async function practiceTable(visit, title, profile) {
  const [solo] = await Promise.all([soloTable(visit, title), loadStyle("styles/forms.css")]);
  await loadStyle("practice/practice.css");
  const { board, aside, sheet, detail } = solo;
  // Focusable, so that a long list of ways can be scrolled from a keyboard.
  const panel = el("section", { class: "between-hands", "aria-label": t("Result"), tabindex: 0 });
  board.element.after(panel);
  solo.tools.after(playerChip(profile));

  /** Show these in place of the cards; with none, the cards again. @param {Child[]} children */
  function showPanel(...children) {
    fill(panel, ...children);
    panel.hidden = !children.length;
    board.element.hidden = !panel.hidden;
  }

  /** Show a single button, and wait until it is pressed.
   * @param {string} label @returns {Promise<unknown>} */
  const offer = (label) => new Promise((done) => solo.offer(label, () => done(null)));

  /** Offers to try again after each failure.
   * @template {Path} P @param {P} path @param {BodyIfAny<P>} rest @returns {Promise<Reply<P>>} */
  async function askUntilAnswered(path, ...rest) {
    while (true) {
      try {
        return await askOnce(path, ...rest);
      } catch (error) {
        const message = messageOf(error);
        showPanel(el("p", "lead", message));
        announce(message);
        fill(aside);
        fill(sheet);
        await offer(t("Try again"));
      }
    }
  }

  /** The line under the heading. @param {(string | false | undefined)[]} parts */
  function describe(...parts) {
    setText(detail, dotted(...parts));
  }

  showPanel();
  board.show([0, 1, 2, 3].map(() => ({ face: "back" })));
  const { known_ideas: knownIdeas } = profile;
  return {
    ...solo,
    signal: visit.signal,
    knownIdeas,
    showPanel,
    offer,
    askUntilAnswered,
    describe,
  };
}
