// One hand of a check. There is no help, so a pupil who is stuck skips.

/** @import {Table} from "../course/table.js" */
/** @import {Puzzle, PuzzleVerdict, WorkPlace} from "../wire.js" */
/** @import {PlaceKeeper} from "./place-keeper.js" */
import { withSuits } from "../cards/card.js";
import { praise, rightAnswer } from "../course/puzzle.js";
import { announceCards, drawSlot } from "../course/table.js";
import { button, fill, messageOf, setText } from "../lib/dom.js";
import { within } from "../lib/navigation.js";
import { holdPresses } from "../lib/press.js";
import { play } from "../lib/sound.js";
import { t } from "../lib/text.js";
import { Stopwatch } from "../practice/stopwatch.js";

/** @param {Table} table @param {Puzzle} puzzle @param {PlaceKeeper} keeper
 * @returns {Promise<WorkPlace>} */
export async function doCheckHand(table, puzzle, keeper) {
  const { entry } = table;
  const over = within(table.signal);
  const stopwatch = new Stopwatch(over.signal, keeper.effort.ms);
  const effort = () => ({ text: entry.text, help: 0, ms: stopwatch.ms });
  const skipping = skipButton(table, async () => (await keeper.skip(effort())).place);
  entry.onChange = () => {
    skipping.calm();
    table.say("calm", puzzle.says[0], entry.note);
    keeper.note(effort());
  };

  table.lay("cards");
  announceCards(puzzle.cards);
  entry.begin(withSuits(puzzle.cards), keeper.effort.text);
  fill(table.aim, drawSlot(puzzle.goal, false));
  fill(table.tools, skipping.element);
  fill(table.sheet, entry.paper);
  fill(table.controls, entry.signs);
  entry.onChange(entry.text);
  // Time spent only looking counts too, so a reload must not lose it.
  stopwatch.eachSecond(() => keeper.note(effort()));
  play("deal");
  entry.focus();

  /** @type {WorkPlace[]} */
  const places = [];
  const solving = rightAnswer(table, async (text) => {
    const { verdict, place } = await stopwatch.stoppedFor(keeper.answer({ ...effort(), text }));
    if (verdict?.right) places.push(place);
    return /** @type {PuzzleVerdict} */ (verdict);
  });
  const ending = await Promise.race([solving, skipping.skipped]);
  over.abort();
  entry.end();
  if ("right" in ending) {
    praise(table, puzzle, ending);
    return places[0];
  }
  table.say("calm", t("That's fine. Nobody gets them all at first."));
  fill(table.tools);
  fill(table.sheet);
  return ending;
}

/** It takes two presses, since it stands where Help me usually does and cannot be undone.
 * @param {Table} table @param {() => Promise<WorkPlace>} skip */
function skipButton({ entry }, skip) {
  let asked = false;
  const element = button("button", () => {});
  /** @param {boolean} now */
  function ask(now) {
    asked = now;
    setText(element, asked ? t("Yes, skip") : t("Skip"));
  }
  /** @type {Promise<WorkPlace>} */
  const skipped = new Promise((done) => {
    element.addEventListener("click", () => {
      if (asked) return skip().then(done, (error) => entry.say(messageOf(error)));
      ask(true);
      holdPresses(400, 400);
      entry.say(t("Skip this hand? You cannot come back to it."));
    });
  });
  return { element, skipped, calm: () => ask(false) };
}
