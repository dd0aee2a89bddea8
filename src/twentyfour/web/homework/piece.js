// One piece of set work, from its cover to handing it in. The server keeps the pupil's place.

/** @import {Table} from "../course/table.js" */
/** @import {Visit} from "../types.js" */
/** @import {OpenWork, Puzzle, PuzzleVerdict, Quiz, WorkPlace} from "../wire.js" */
/** @import {Source} from "./source.js" */
import { playPuzzle } from "../course/puzzle.js";
import { askWhich } from "../course/question.js";
import { unitTable } from "../course/table.js";
import { announce, el, loadStyle, messageOf } from "../lib/dom.js";
import { sentences } from "../lib/format.js";
import { play } from "../lib/sound.js";
import { t, tn } from "../lib/text.js";
import { confetti } from "../table/motion.js";
import { doCheckHand } from "./check.js";
import { PlaceKeeper } from "./place-keeper.js";
import { byWhen } from "./words.js";

/** Done once the first screen is drawn.
 * @param {Pick<Visit, "main" | "signal">} visit @param {Source} source @param {string} id
 * @param {{back: HTMLElement, onward: () => void}} ways out, before the end and after it */
export async function showPiece(visit, source, id, { back, onward }) {
  const [piece] = await Promise.all([
    source.open(id),
    ...["table/motion.css", "homework/homework.css"].map(loadStyle),
  ]);
  const table = await unitTable(visit, { name: piece.work.title, animal: piece.animal });
  table.element.querySelector("header > a")?.replaceWith(back);

  async function run() {
    let { place } = piece;
    const count = piece.steps.length;
    const doPuzzle = piece.work.kind === "check" ? doCheckHand : doHand;
    table.showProgress(place.step, count);
    if (!(place.done || place.step || place.text || place.help)) await showCover(table, piece);
    while (!place.done && !visit.signal.aborted) {
      const step = piece.steps[place.step];
      const stored = { ...place, help: Math.max(place.help, step.type === "quiz" ? 0 : step.help) };
      const keeper = new PlaceKeeper(source, id, place.step, stored, visit.signal);
      place = await (step.type === "quiz"
        ? doQuiz(table, step, keeper)
        : doPuzzle(table, step, keeper));
      table.showProgress(place.step, count);
      await table.offer(place.done ? t("Finish") : t("Next"));
    }
    await showHandedIn(table, place);
    onward();
  }
  run();
}

/** @param {Table} table @param {OpenWork} piece */
function showCover(table, { work, thought }) {
  const [how, seen] =
    work.kind === "check"
      ? [
          t("No hints this time. Some hands are hard: if you are stuck, skip."),
          t("Your teacher sees which hands you solve, how long you take, and your slips."),
        ]
      : [
          t("No clock: take your time."),
          t("Your teacher sees which hands you solve alone, and your slips."),
        ];
  const words = [el("b", {}, byWhen(work)), el("p", {}, how)];
  table.lay("cover", el("div", "work-cover", ...words, el("small", {}, seen)));
  table.say("calm", thought ?? t("Your teacher has some hands for you."));
  announce(sentences(how, seen));
  return table.offer(t("Start"));
}

/** @param {Table} table @param {Puzzle} puzzle @param {PlaceKeeper} keeper */
async function doHand(table, puzzle, keeper) {
  const { effort } = keeper;
  /** @type {WorkPlace[]} */
  const places = [];
  await playPuzzle(table, puzzle, {
    resume: effort.text || effort.help > puzzle.help ? effort : undefined,
    onProgress: (soFar) => keeper.note(soFar),
    countHelp: (wanted) => keeper.countHelp(wanted),
    async judge(answer) {
      const { verdict, place } = await keeper.answer(answer);
      if (verdict?.right) places.push(place);
      return /** @type {PuzzleVerdict} */ (verdict);
    },
  });
  return places[0];
}

/** @param {Table} table @param {Quiz} quiz @param {PlaceKeeper} keeper */
async function doQuiz(table, quiz, keeper) {
  await askWhich(table, quiz);
  const found = quiz.picks.filter(({ right }) => right).map(({ label }) => label);
  while (true) {
    try {
      return (await keeper.answer({ text: found.join("\n"), help: 0, ms: 0 })).place;
    } catch (error) {
      table.say("thinking", messageOf(error));
      await table.offer(t("Try again"));
    }
  }
}

/** @param {Table} table @param {WorkPlace} place */
function showHandedIn(table, { alone }) {
  const praise = tn("You solved {count} hand alone.", "You solved {count} hands alone.", alone);
  const tick = el("span", { class: "work-tick", "aria-hidden": "true" }, "✓");
  table.lay("cover", el("div", "work-cover", tick, alone > 0 && el("b", {}, praise)));
  table.say("pleased", t("All done! Your teacher has it."));
  play("fanfare");
  confetti(table.element);
  return table.offer(t("Done"));
}
