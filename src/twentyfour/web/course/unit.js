// One unit, from its cover to its medal.

/** @import {Visit} from "../types.js" */
/** @import {OpenProfile} from "../practice/profile.js" */
/** @import {Attempt, Course, HandAnswer, Unit, UnitRequest} from "../wire.js" */
/** @import {Effort} from "./puzzle.js" */
/** @import {Table} from "./table.js" */
import { withSuits } from "../cards/card.js";
import { wayOut } from "../cards/way-out.js";
import { here } from "../lib/address.js";
import { ask } from "../lib/application.js";
import { today } from "../lib/days.js";
import { el, fill, loadStyle } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { play } from "../lib/sound.js";
import { t } from "../lib/text.js";
import { playerChip, stayWithShown } from "../players/chip.js";
import { Bookmark } from "../practice/bookmark.js";
import { sendOrKeep } from "../practice/outbox.js";
import { drawUnsaved, saveAttempt } from "../practice/profile.js";
import { confetti } from "../table/motion.js";
import { drawMedal } from "./medal.js";
import { courseJudge, playPuzzle } from "./puzzle.js";
import { askWhich } from "./question.js";
import { unitTable } from "./table.js";

/** @typedef {UnitRequest["form"]} Form */
/** `won` is there from the last answer until the medal has been seen.
 * @typedef {{seed: number, step: number, answers: HandAnswer[], effort?: Effort,
 *   won?: {day: string, first: boolean}}} Place */

/** @param {Visit} visit @param {OpenProfile} profile @param {Course} course @param {Unit["idea"]} idea */
export async function showUnit(visit, profile, course, idea) {
  const wanted = here().searchParams;
  const isNew = course.units.some((unit) => unit.idea === idea && unit.state === "new");
  // After a change of player, the address may ask again for a unit that was never done.
  const form = wanted.has("quick") ? "quick" : wanted.has("again") && !isNew ? "again" : "whole";
  /** @type {Bookmark<Place>} */
  const bookmark = new Bookmark(`course.${idea}.${form}`, profile);
  const kept = bookmark.read();
  const begun = kept?.won && kept.won.day !== today() ? undefined : kept;
  /** @type {Place} */
  const place = begun ?? { seed: 1 + Math.floor(Math.random() * 2 ** 32), step: 0, answers: [] };
  const unit = await ask("/page/course/unit", { idea, form, seed: place.seed });
  const [table, example] = await Promise.all([
    unitTable(visit, unit, profile.players.length > 1 && playerChip(profile)),
    wayOut(withSuits(unit.example.cards), unit.example.steps, { lines: false }),
    loadStyle("table/motion.css"),
  ]);

  async function run() {
    table.showProgress(place.step, unit.steps.length);
    if (place.won) return award(profile.problem);
    if (!begun && form !== "quick") {
      example.play();
      await showCover(table, unit, form, example.element);
    }
    const finished = await playSteps(table, unit, form, profile, place, () => bookmark.move(place));
    if (!finished) {
      bookmark.remove();
      return suggestWholeUnit(table, unit);
    }
    place.won = { day: today(), first: isNew };
    bookmark.move(place);
    const { answers } = place;
    const saving = sendOrKeep("unit", profile, { day: today(), idea, form, answers });
    await table.offer(t("Finish"));
    award(saving);
  }

  /** @param {Promise<string> | string} saving */
  function award(saving) {
    bookmark.remove();
    showMedal(table, unit, course, Boolean(place.won?.first), saving);
  }
  run();
}

/** @param {Table} table @param {Unit} unit @param {Form} form @param {HTMLElement} cards */
function showCover(table, { idea, thought, example }, form, cards) {
  table.lay("cover", cards, el("p", "unit-example", `${example.answer} = 24`));
  table.say("calm", thought);
  if (form === "again") return table.offer(t("Try two hands"));
  const quick = t("I know this. Try me on 3 hands");
  fill(table.sheet, el("a", { href: `/course/${idea}?quick`, class: "button" }, quick));
  return table.offer(t("Show me"));
}

/** @param {Table} table @param {Unit} unit @param {Form} form @param {OpenProfile} profile
 * @param {Place} place moved on as the steps are done @param {() => void} keep
 * @returns {Promise<boolean>} false if a quick pass needed help */
async function playSteps(table, { idea, steps }, form, profile, place, keep) {
  /** @param {Effort} effort */
  const note = (effort) => {
    place.effort = effort;
    keep();
  };
  while (place.step < steps.length) {
    const step = steps[place.step];
    keep();
    if (step.type === "quiz") {
      await askWhich(table, step);
    } else {
      const how = { judge: courseJudge(idea, step), resume: place.effort, onProgress: note };
      const { text, help, ms, used } = await playPuzzle(table, step, how);
      if (step.last_step) {
        const cards = /** @type {Attempt["cards"]} */ (step.cards);
        place.answers.push({ cards, text, helped: help > 0 });
        /** @type {Attempt["outcome"][]} */
        const outcomes = ["solved", "hinted", "hinted", "missed"];
        // A hand that opens with help says nothing of what the player can do.
        if (!step.help)
          saveAttempt(profile, {
            cards,
            mode: "course",
            outcome: outcomes[help],
            ms,
            idea: used ?? undefined,
          });
      }
      if (form === "quick" && help) return false;
    }
    place.step += 1;
    place.effort = undefined;
    keep();
    table.showProgress(place.step, steps.length);
    if (place.step < steps.length) await table.offer(t("Next"));
  }
  return true;
}

/** @param {Table} table @param {Unit} unit */
async function suggestWholeUnit(table, { idea }) {
  await table.offer(t("Next"));
  table.lay("cover");
  table.say("calm", t("That was a tricky one. Let's look at it together."));
  await table.offer(t("Show me"));
  stayWithShown();
  go(`/course/${idea}`, { replace: true });
}

/** @param {Table} table @param {Unit} unit @param {Course} course
 * @param {boolean} first whether it is a new medal @param {Promise<string> | string} saving */
function showMedal(table, { idea }, { units }, first, saving) {
  const at = units.findIndex((unit) => unit.idea === idea);
  const medals = units.map((unit, place) => drawMedal(unit, place === at || unit.state !== "new"));
  medals[at].classList.add("just-won");
  const next = [...units.slice(at + 1), ...units.slice(0, at)].find(({ state }) => state === "new");
  table.lay("cover", el("div", "unit-medals", ...medals), drawUnsaved(saving));
  const words = next ? t("You did it! Here is your medal.") : t("You have all eight medals!");
  table.say("pleased", first ? words : t("You did it again!"));
  const href = next ? `/course/${next.idea}` : "/";
  const label = next ? t("Next: {name}", { name: next.name }) : t("Now play a game");
  const onward = el("a", { href, class: "button primary" }, label);
  fill(table.sheet, el("a", { href: "/course", class: "button" }, t("See all the ways")));
  fill(table.controls, onward);
  onward.focus();
  play("fanfare");
  confetti(table.element);
}
