// Playing one hand, from the deal to a right answer or a skip.

import { withSuits } from "../cards/card.js";
import { judge } from "../cards/judge.js";
import { drawPaper } from "../cards/paper.js";
import { wayOut } from "../cards/way-out.js";
import { announce, button, el, fill } from "../lib/dom.js";
/** @import {Table} from "./table.js" */
/** @import {Attempt, Deal, Ladder} from "../wire.js" */
import { listOfValues, sentences } from "../lib/format.js";
import { play } from "../lib/sound.js";
import { t } from "../lib/text.js";
import { Hints } from "./hints.js";
import { Stopwatch } from "./stopwatch.js";

/**
 * @typedef {{ms: number, text: string, rung: number, stepped: boolean, helped: boolean}} Unfinished
 * @typedef {{attempt: Attempt, text: string, steps: string[]}} Played with no text, it was skipped
 */

/**
 * @typedef {object} HandOptions
 * @property {string} [greeting] shown until the first tap
 * @property {Ladder["idea"]} [idea] what the hints teach, in place of one that the player knows
 * @property {boolean} [noHints]
 * @property {boolean} [oneGo] Skip and Show then take a second press
 * @property {Partial<Unfinished>} [resume]
 * @property {(soFar: Unfinished) => void} [onProgress] called at each change, and each second
 * @property {(rung: number) => void} [onHint]
 * @property {(verdict: Promise<unknown>) => void} [onJudging] called as an answer is sent
 * @property {AbortSignal} [until] abandons the hand, whose promise then never settles
 */

/** @param {Table} table @param {Deal} deal @param {HandOptions} [options] @returns {Promise<Played>} */
export function playHand(table, { cards, mode }, options = {}) {
  const { greeting, noHints, oneGo, resume = {}, onProgress, onHint, onJudging } = options;
  const { idea, until = table.signal } = options;
  const { entry } = table;
  const faces = withSuits(cards);
  const over = new AbortController();
  const stopwatch = new Stopwatch(over.signal, resume.ms);
  const hints = new Hints(entry, cards, idea ? [idea] : table.knownIdeas, resume);

  return new Promise((done) => {
    if (until.aborted) return;
    const stop = () => {
      over.abort();
      entry.end();
    };
    /** @param {Attempt["outcome"]} outcome @param {string} text @param {string[]} steps
     * @param {Attempt["idea"]} [used] */
    const finish = (outcome, text, steps, used) => {
      if (over.signal.aborted) return;
      stop();
      hints.button.remove();
      const { ms } = stopwatch;
      const attempt = /** @type {Attempt} */ ({ cards, mode, outcome, ms, idea: used });
      done({ attempt, text, steps });
    };
    const report = () => {
      if (over.signal.aborted) return;
      onProgress?.({ ms: stopwatch.ms, text: entry.text, ...hints.had });
    };
    /** The button that has been pressed once. @type {HTMLElement | null} */
    let asked = null;
    const stopAsking = () => {
      asked = null;
      skip.textContent = t("Skip");
      hints.draw();
    };
    /** @param {HTMLElement} pressed @param {string} warning */
    const isSure = (pressed, warning) => {
      if (!oneGo || asked === pressed) return true;
      stopAsking();
      asked = pressed;
      pressed.textContent = t("Sure?");
      entry.say(warning);
      return false;
    };
    const onSkip = () => {
      if (isSure(skip, t("No second go today. Tap again to skip."))) finish("missed", "", []);
    };
    const skip = button("button", onSkip, t("Skip"));

    /** @param {string} [text] what is written so far */
    const layOut = (text) => {
      entry.begin(faces, text);
      table.showPanel();
      fill(table.aside, entry.note, !noHints && hints.button, skip);
      fill(table.sheet, entry.paper);
      fill(table.controls, entry.signs);
      entry.focus();
    };

    until.addEventListener("abort", stop, { signal: over.signal });
    addEventListener("pagehide", report, { signal: over.signal });
    hints.mayShow = () => isSure(hints.button, t("It will not count. Tap again to see."));
    hints.onGiven = () => {
      stopAsking();
      report();
      onHint?.(hints.had.rung);
    };
    hints.onShow = async (ladder) => {
      const way = await wayOut(faces, ladder.steps).catch(console.error);
      if (!way || over.signal.aborted) return;
      entry.end();
      table.showPanel(el("h2", {}, ladder.hints[0].heading), way.element);
      fill(table.aside, el("p", "lead", t("Watch the cards.")));
      fill(table.sheet, drawPaper([`${ladder.answer} = 24`]));
      way.play();
      await table.offer(t("Now you try"));
      if (over.signal.aborted) return;
      layOut("");
      hints.draw();
    };
    entry.onChange = () => {
      stopAsking();
      report();
    };
    entry.onAnswer = async (text) => {
      const judging = judge(entry, faces, text);
      onJudging?.(judging);
      const verdict = await stopwatch.stoppedFor(judging);
      if (verdict?.outcome !== "correct") return;
      finish(hints.outcome, verdict.text, verdict.steps, verdict.idea ?? undefined);
    };
    layOut(resume.text);
    if (greeting) entry.note.textContent = greeting;
    announce(sentences(greeting, t("Make 24 from {cards}.", { cards: listOfValues(cards) })));
    if (mode !== "sprint") play("deal");
    stopwatch.eachSecond(report);
    // A reload may have come between the last step and its verdict.
    if (entry.finished) entry.onAnswer(entry.text);
  });
}
