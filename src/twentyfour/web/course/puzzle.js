// One puzzle, from the deal to a right answer. Help me goes as far as every tap, so nobody is stuck.

/** @import {Puzzle, PuzzleRequest, PuzzleVerdict, Slot} from "../wire.js" */
/** @import {Table} from "./table.js" */
import { withSuits } from "../cards/card.js";
import { written } from "../cards/fraction.js";
import { guide, pointAt } from "../cards/guide.js";
import { drawPaper } from "../cards/paper.js";
import { ask } from "../lib/application.js";
import { announce, button, el, fill, messageOf } from "../lib/dom.js";
import { within } from "../lib/navigation.js";
import { holdPresses } from "../lib/press.js";
import { play } from "../lib/sound.js";
import { t } from "../lib/text.js";
import { Stopwatch } from "../practice/stopwatch.js";
import { askWhatIsMissing } from "./question.js";
import { announceCards, drawLastStep, drawSlot } from "./table.js";

/** @typedef {{text: string, help: number, ms: number}} Effort */
/** @typedef {(answer: Effort) => Promise<PuzzleVerdict>} Judge */

// Levels of help, as in practice/course/steps.py.
const GOAL = 2;
const MOVES = 3;

/** A judge that stores nothing. @param {PuzzleRequest["idea"]} idea @param {Puzzle} puzzle
 * @returns {Judge} */
export const courseJudge =
  (idea, puzzle) =>
  ({ text }) =>
    ask("/page/course/check", {
      idea: puzzle.idea ?? idea,
      cards: puzzle.cards,
      goal: puzzle.goal,
      text,
    });

/** Done at the right answer, with the animal's praise on the screen.
 * @param {Table} table @param {Puzzle} puzzle
 * @param {{judge: Judge, resume?: Effort, onProgress?: (soFar: Effort) => void,
 *   countHelp?: (wanted: Effort) => Promise<unknown>}} how Help waits for `countHelp`, so that
 *   what a teacher is told stays true if the link drops and the tab is closed.
 * @returns {Promise<Effort & {used: PuzzleVerdict["idea"]}>} */
export async function playPuzzle(table, puzzle, { judge, resume, onProgress, countHelp }) {
  const { board, entry } = table;
  const { cards, goal, opener, last_step: lastStep } = puzzle;
  if (opener && lastStep && !resume) await askWhatIsMissing(table, cards, lastStep, opener);
  const over = within(table.signal);
  const stopwatch = new Stopwatch(over.signal, resume?.ms);
  let help = resume?.help ?? puzzle.help;
  const effort = () => ({ text: entry.text, help, ms: stopwatch.ms });
  let advised = "";

  function draw() {
    const plan = help >= GOAL ? lastStep : null;
    const isHad = (/** @type {Slot} */ slot) => isOnTable(entry, slot);
    const ready = plan && entry.values?.length === 2 && isHad(plan.first) && isHad(plan.second);
    table.say("calm", ready ? t("Now put them together!") : puzzle.says[help], entry.note);
    const advice = help === MOVES && guide(entry, board, puzzle.moves);
    const tip = advice && !entry.typing ? advice.words : "";
    // After the step that has just been made, which the entry announces next.
    if (tip && tip !== advised) queueMicrotask(() => announce(tip));
    advised = tip;
    helpMe.textContent = advice ? t("Start again") : t("Help me");
    helpMe.hidden = advice && Boolean(advice.next || !advice.words);
    fill(table.aim, ...(plan ? drawLastStep(plan, isHad) : [drawSlot(goal, false)]));
    onProgress?.(effort());
  }
  async function giveHelp() {
    // More taps during the wait ask for the same help.
    const wanted = Math.min(help + 1, MOVES);
    if (countHelp && wanted > help) {
      try {
        await countHelp({ ...effort(), help: wanted });
      } catch (error) {
        if (!over.signal.aborted) entry.say(messageOf(error));
        return;
      }
      if (over.signal.aborted || wanted <= help) return;
    }
    help = wanted;
    if (help === MOVES && !guide(entry, board, puzzle.moves).next) entry.begin(withSuits(cards));
    draw();
  }
  const helpMe = button("button", giveHelp);

  table.lay("cards");
  announceCards(cards);
  entry.onChange = draw;
  entry.begin(withSuits(cards), resume?.text);
  fill(table.tools, helpMe);
  fill(table.sheet, entry.paper);
  fill(table.controls, entry.signs);
  draw();
  play("deal");
  entry.focus();
  const verdict = await rightAnswer(table, (text) =>
    stopwatch.stoppedFor(judge({ ...effort(), text })),
  );
  over.abort();
  entry.end();
  pointAt(entry, board);
  praise(table, puzzle, verdict);
  return { ...effort(), used: verdict.idea };
}

/** @param {Table} table @param {(text: string) => Promise<PuzzleVerdict>} judge
 * @returns {Promise<PuzzleVerdict>} */
export function rightAnswer({ entry, signal }, judge) {
  return new Promise((done) => {
    let open = true;
    entry.onAnswer = async (text) => {
      try {
        const verdict = await judge(text);
        // The answer may have been undone, or the screen left, while it was judged.
        if (!open || signal.aborted || !entry.text.startsWith(text)) return;
        open = !verdict.right;
        if (verdict.right) done(verdict);
        else if (verdict.unfinished) entry.nextLine();
        else entry.say(t("{what_is_wrong} Undo and try again.", { what_is_wrong: verdict.says }));
      } catch (error) {
        entry.say(messageOf(error));
      }
    };
    // A reload may have come between the last step and its verdict.
    if (entry.finished) entry.onAnswer(entry.text);
  });
}

/** Whether one side of the last step is a card still in play, or has been made.
 * @param {Table["entry"]} entry @param {Slot} slot */
function isOnTable({ text, places }, { value, cards }) {
  const made = cards.length === 1 || text.split("\n").some((line) => line.endsWith(`= ${value}`));
  return made && places.some((each) => each && written(each) === value);
}

/** @param {Table} table @param {Puzzle} puzzle @param {PuzzleVerdict} verdict */
export function praise(table, { goal }, { says, steps, way }) {
  play("won");
  // The finger that made the last step is still over the signs.
  holdPresses(400, 400);
  table.say("pleased", says, way && el("p", "unit-way", way));
  if (way) announce(way);
  fill(table.tools);
  fill(table.aim, drawSlot(goal, true));
  fill(table.sheet, drawPaper(steps, true));
}
