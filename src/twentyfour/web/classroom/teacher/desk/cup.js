// A cup in the lesson: starting it, running it, and going back to the lesson.

/** @import {Choice} from "../../../lib/fields.js" */
/** @import {DeskScreen} from "../../../wire.js" */
/** @import {Desk} from "./desk.js" */
import { cupChoices, followPlan } from "../../../cup/choices.js";
import { asking, Organiser, pressing } from "../../../cup/organiser.js";
import { button, el } from "../../../lib/dom.js";
import { form, segments } from "../../../lib/fields.js";
import { dotted } from "../../../lib/format.js";
import { isolated } from "../../../lib/names.js";
import { t } from "../../../lib/text.js";
import { redraw } from "../../redraw.js";
import { openDialog } from "../dialogs.js";

const FEWEST_IN_A_DIVISION = 3;

export const resultsStay = () => t("The cup’s results so far stay in your report.");

/** @param {Desk} desk @param {() => DeskScreen} screen */
export function cupButton({ open, order }, screen) {
  function choose() {
    const atOwnPace = open.data.pupils.filter(({ pace }) => pace === "own").map(({ id }) => id);
    const count = () =>
      screen().pupils.filter(
        ({ id, signed_in, status }) => signed_in && status !== "removed" && !atOwnPace.includes(id),
      ).length;
    /** @type {Choice[]} */
    const splits = [1, 2, 3, 4]
      .filter((each) => each * FEWEST_IN_A_DIVISION <= count())
      .map((each) => [each, `${each}`]);
    const choices = cupChoices("lesson");
    /** @param {FormData} data */
    const start = async (data) => {
      await order({ type: "cup", rules: choices.read(data) });
      dialog.close();
    };
    const element = form(
      t("Start the cup"),
      start,
      el("p", "hint", t("It takes the place of the games. Pupils at their own pace carry on.")),
      splits.length > 1 &&
        segments("divisions", t("Divisions by speed, each with its own winner"), splits, 1),
      choices.element,
    );
    followPlan(element, (data) => ({ rules: choices.read(data), people: count() }));
    const dialog = openDialog(open.main, t("A cup"), element);
  }
  return button("button", choose, t("Cup"));
}

/** @param {Desk} desk */
export function cupPanel({ open, lesson }) {
  const organiser = new Organiser(lesson.id, open.key, open.data.name);
  const element = el("section", "desk-next desk-cup");

  /** @param {DeskScreen} screen */
  function draw({ cup }) {
    element.hidden = !cup;
    if (!cup) return;
    const leaders = cup.divisions.flatMap(({ rows }) => rows.filter(({ place }) => place === 1));
    const names = leaders.slice(0, 4).map(({ who }) => isolated(who.name));
    redraw(element, [cup.stage, cup.step, cup.is_timed, cup.plan.length, names], () => [
      el("p", {}, el("b", {}, t("Cup")), " ", names.length > 0 && dotted(t("Leading"), ...names)),
      el(
        "div",
        "teacher-actions",
        ...organiser.actions(cup),
        cup.divisions.length > 0 && pressing(t("The whole table"), () => organiser.showResults()),
        cup.stage === "over" || !cup.divisions.length
          ? asking(t("Close the cup"), resultsStay(), () => organiser.order({ type: "end_cup" }))
          : organiser.finishButton(),
      ),
    ]);
  }

  return { element, draw };
}
