// A pupil at their own pace: one hand after another, with no slap and no clock.

/** @import {Effort} from "../../course/puzzle.js" */
/** @import {Table} from "../../course/table.js" */
/** @import {OwnAnswerRequest, OwnHand} from "../../wire.js" */
/** @import {Setting, Update} from "./pupil.js" */
import { courseJudge, playPuzzle } from "../../course/puzzle.js";
import { unitTable } from "../../course/table.js";
import { ask, askOnce } from "../../lib/application.js";
import { focusHeading, iconButton, messageOf } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { GoalBar } from "../progress.js";
import { openMenu } from "./menu.js";

/** What was written when the teacher last stopped the class.
 * @type {{token: string, cards: string, effort: Effort} | undefined} */
let begun;

/** @param {Setting} setting @returns {Update} */
export function ownPace(setting) {
  const goal = new GoalBar();
  let laid = false;
  return (screen) => {
    if (screen.goal) goal.set(screen.goal);
    if (!laid) layTable(setting, screen.you.name, goal.element);
    laid = true;
  };
}

/** @param {Setting} setting @param {string} name @param {Element} goal */
async function layTable(setting, name, goal) {
  const { main, id, token, signal, leave } = setting;
  const table = await unitTable(setting, { name, animal: "owl" });
  main.classList.add("in-lesson", "own-pace");
  table.element.querySelector(".unit-steps")?.replaceWith(goal);
  const menu = iconButton("button", () => openMenu(main, leave), "☰", t("Menu"));
  table.element.querySelector("header > a")?.replaceWith(menu);
  focusHeading(main);
  while (!signal.aborted) {
    try {
      await playHand(setting, table, await ask(`/page/lessons/${id}/own-hand`, { token }));
      await table.offer(t("Next hand"));
    } catch (error) {
      table.lay("cover");
      table.say("calm", messageOf(error));
      await table.offer(t("Try again"));
    }
  }
}

/** Done once the lesson has counted it. @param {Setting} setting @param {Table} table @param {OwnHand} hand */
async function playHand({ id, token }, table, { number, idea, puzzle }) {
  const path = /** @type {const} */ (`/page/lessons/${id}/own-answer`);
  const cards = `${number} ${puzzle.cards}`;
  const resume = begun?.token === token && begun.cards === cards ? begun.effort : undefined;
  let text = "";

  const effort = await playPuzzle(table, puzzle, {
    resume,
    onProgress(effort) {
      begun = { token, cards, effort };
    },
    countHelp: ({ help }) =>
      ask(path, { token, number, help: /** @type {OwnAnswerRequest["help"]} */ (help) }),
    // Wrong answers go to the lesson too, so that the teacher can see a slip.
    judge(answer) {
      text = answer.text;
      askOnce(path, { token, number, text }).catch(() => {});
      return courseJudge(idea, puzzle)(answer);
    },
  });
  await ask(path, { token, number, text: text || effort.text });
}
