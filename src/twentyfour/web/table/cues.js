// Sound and speech for each change at the table.

/** @import {View} from "../types.js" */
import { announce } from "../lib/dom.js";
import { listOfValues, sentences } from "../lib/format.js";
import { play } from "../lib/sound.js";
import { t } from "../lib/text.js";

/** @param {View | null} before @param {View} view */
export const movedOn = (before, view) => before?.phase !== view.phase || before.deal !== view.deal;

/** Whether someone at this screen won the game. @param {View} view */
export const wonHere = ({ winner, words }) => winner !== null && words.sides[winner].here;

/** As a view arrives, whether or not the tab is in sight.
 * @param {View | null} before @param {View} view */
export function soundAndSpeak(before, view) {
  const { phase, words } = view;
  if (!movedOn(before, view)) {
    if (words !== before?.words) speak(words.news);
  } else if (phase === "thinking") {
    play("deal");
    const values = listOfValues(view.table.map((card) => card.value));
    speak([values, t("Round {round}", { round: view.round }), ...words.spoken]);
  } else {
    if (before && phase === "over") play(wonHere(view) ? "fanfare" : "lost");
    if (phase === "result" && view.slap) {
      const listener = words.sides[view.slap.seat].here ? view.slap.seat : view.seat;
      play(view.result?.winner === listener ? "won" : "lost");
    }
    speak(words.spoken);
  }
}

/** A full stop makes a screen reader take a breath. @param {string[]} lines */
function speak(lines) {
  const stopped = lines.map((line) => (/\p{STerm}$/u.test(line) ? line : t("{line}.", { line })));
  if (lines.length) announce(sentences(...stopped));
}
