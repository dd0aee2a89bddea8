// Playing one hand, from the deal to a right answer or a skip.

/** @import {Table} from "./table.js" */
/** @import {Attempt, Deal, Outcome} from "./types.js" */
import { withSuits } from "../cards/card.js";
import { judge } from "../cards/judge.js";
import { announce, button, fill } from "../lib/dom.js";
import { play } from "../lib/sound.js";
import { Hints } from "./hints.js";
import { keepTicking, Stopwatch } from "./stopwatch.js";

/**
 * @typedef {{ms: number, text: string, rung: number, helped: boolean}} Unfinished
 * @typedef {{attempt: Attempt, text: string, steps: string[]}} Played with no text, it was skipped
 */

/**
 * @typedef {object} Manner
 * @property {string} [greeting] shown until the first tap
 * @property {boolean} [noHints]
 * @property {boolean} [confirmSkip]
 * @property {Partial<Unfinished>} [resume]
 * @property {(soFar: Unfinished) => void} [watch] called several times a second
 * @property {AbortSignal} [until] abandons the hand, whose promise then never settles
 */

/** @param {Table} table @param {Deal} deal @param {Manner} [manner] @returns {Promise<Played>} */
export function playHand(table, { cards, mode }, manner = {}) {
  const { greeting, noHints, confirmSkip, resume = {}, watch, until = table.signal } = manner;
  const { entry } = table;
  const faces = withSuits(cards);
  const over = new AbortController();
  const stopwatch = new Stopwatch(over.signal, resume.ms);
  const hints = new Hints(entry, cards, resume);

  return new Promise((done) => {
    if (until.aborted) return;
    const stop = () => {
      over.abort();
      entry.end();
    };
    /** @param {Outcome} outcome @param {string} text @param {string[]} steps */
    const finish = (outcome, text, steps) => {
      if (over.signal.aborted) return;
      stop();
      hints.button.remove();
      done({ attempt: { cards, mode, outcome, ms: stopwatch.ms }, text, steps });
    };
    const skip = button("button", () => onSkip(), "Skip");
    const onSkip = () => {
      if (!confirmSkip || skip.textContent !== "Skip") return finish("missed", "", []);
      skip.textContent = "Sure?";
      entry.say("No second go today. Tap again to skip.");
    };

    until.addEventListener("abort", stop, { signal: over.signal });
    entry.onChange = () => {
      skip.textContent = "Skip";
      hints.draw();
    };
    entry.onAnswer = async (text) => {
      const verdict = await judge(entry, faces, text);
      if (verdict?.outcome === "correct") finish(hints.outcome, text, verdict.steps);
    };
    entry.begin(faces, resume.text);
    if (greeting) entry.note.textContent = greeting;
    table.showPanel();
    fill(table.aside, entry.note, !noHints && hints.button, skip);
    fill(table.sheet, entry.paper);
    fill(table.controls, entry.signs);
    announce(`${greeting ?? ""} Make 24 from ${cards.join(", ")}.`);
    if (mode !== "sprint") play("deal");
    entry.focus();
    keepTicking(over.signal, () => {
      watch?.({ ms: stopwatch.ms, text: entry.text, rung: hints.rung, helped: hints.helped });
    });
  });
}
