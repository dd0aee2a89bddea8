// Time for set work in a lesson: giving it, and seeing who has finished.

/** @import {Choice} from "../../../lib/fields.js" */
/** @import {DeskScreen, ListedWork} from "../../../wire.js" */
/** @import {Desk} from "./desk.js" */
import { byWhen } from "../../../homework/words.js";
import { askAsDevice, askOnceAsDevice } from "../../../lib/application.js";
import { button, el, fill, setText } from "../../../lib/dom.js";
import { form, select, valueIn } from "../../../lib/fields.js";
import { dotted } from "../../../lib/format.js";
import { within } from "../../../lib/navigation.js";
import { repeatUntil } from "../../../lib/repeat.js";
import { t } from "../../../lib/text.js";
import { redraw } from "../../redraw.js";
import { openDialog } from "../dialogs.js";
import { marksAddress } from "../homework/marks.js";

const SHOWN = 2;
const WITH_CHECK = { with_check: true };

/** @param {ListedWork["work"]} work */
const titleOf = ({ kind, title }) => (kind === "check" ? t("A check") : title);

/** @param {Desk} desk */
export function workTimeButton({ open, order }) {
  async function choose() {
    const { pieces } = await askAsDevice(`/page/classes/${open.id}/work/list`, WITH_CHECK);
    const title = t("Homework or a check");
    const unfinished = pieces.filter(({ done, pupils }) => done < pupils);
    if (!pieces.length) {
      const set = el(
        "a",
        { href: `/teach/${open.id}?homework`, class: "button" },
        t("Set homework"),
      );
      return openDialog(open.main, title, el("p", {}, t("You have not set any yet.")), set);
    }
    /** @type {Choice[]} */
    const choices = unfinished.map(({ work }) => [work.id, dotted(titleOf(work), byWhen(work))]);
    const which = select(
      "only",
      t("What to do"),
      [["", t("All that each has waiting")], ...choices],
      "",
    );
    /** @param {FormData} data */
    const begin = async (data) => {
      await order({ type: "work", only: valueIn(data, "only") || null });
      dialog.close();
    };
    const hint = el(
      "p",
      "hint",
      t("Any games wait. Pupils need no cards, and can finish at home."),
    );
    const dialog = openDialog(open.main, title, form(t("Start"), begin, which, hint));
  }
  return button("button", open.trying(choose), t("Homework or a check"));
}

/** @param {Desk} desk */
export function workTimePanel({ open, press }) {
  const finish = button("button next-step", () => press({ type: "end_work" }));
  const links = el("div", "teacher-actions");
  const element = el("section", "desk-next");
  fill(element, links, el("div", "teacher-actions", finish));
  /** @type {AbortController | undefined} */
  let following;
  /** @type {DeskScreen["work_time"]} */
  let time = null;

  async function follow() {
    const { pieces } = await askOnceAsDevice(`/page/classes/${open.id}/work/list`, WITH_CHECK);
    const given = pieces.filter(({ work }) => !time?.only || work.id === time.only);
    const unfinished = given.filter(({ done, pupils }) => done < pupils);
    const shown = (unfinished.length ? unfinished : given).slice(0, SHOWN);
    redraw(links, shown, () => shown.map(drawLink));
    return false;
  }

  /** @param {ListedWork} piece */
  const drawLink = ({ work, done, pupils }) =>
    el(
      "a",
      { href: marksAddress(open, work), class: "button" },
      dotted(titleOf(work), t("{some} of {all} done", { some: done, all: pupils })),
    );

  /** @param {DeskScreen} screen */
  function draw(screen) {
    time = screen.work_time;
    element.hidden = screen.phase !== "set_work";
    setText(finish, screen.seconds_left > 0 ? t("Back to the games") : t("Stop the work"));
    if (time && !following) {
      following = within(open.signal);
      repeatUntil(following.signal, follow);
    } else if (!time) {
      following?.abort();
      following = undefined;
    }
  }

  return { element, draw };
}
