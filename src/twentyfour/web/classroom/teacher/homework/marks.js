// One piece of homework: who has done it, alone or with help, and their slips.

/** @import {PupilMarks, WorkHeading, WorkMarks} from "../../../wire.js" */
/** @import {OpenClass} from "../class/class.js" */
import { drawHand, withSuits } from "../../../cards/card.js";
import { byWhen } from "../../../homework/words.js";
import { askAsDevice, askOnceAsDevice } from "../../../lib/application.js";
import { button, el, fill } from "../../../lib/dom.js";
import { form, valueIn } from "../../../lib/fields.js";
import { dateOf, dotted } from "../../../lib/format.js";
import { go } from "../../../lib/navigation.js";
import { repeatUntil } from "../../../lib/repeat.js";
import { t, tn } from "../../../lib/text.js";
import { redraw } from "../../redraw.js";
import { askFirst, openDialog, panel } from "../dialogs.js";
import { drawPupil } from "../report/figures.js";
import { drawSlip } from "../report/record.js";
import { dateField, dueFields } from "./due.js";

/** @typedef {{open: OpenClass, work: string, isCheck: boolean, show: (marks: WorkMarks) => void}} Piece */

/** @param {OpenClass} open @param {Pick<WorkHeading, "id" | "kind">} work */
export const marksAddress = (open, { id, kind }) =>
  `/teach/${open.id}?${kind === "check" ? "report=checks&check" : "homework"}=${id}`;

/** @param {OpenClass} open @param {HTMLElement} body @param {string} work */
export async function showMarks(open, body, work) {
  const [tiles, summary] = [el("div", "ledger work-tiles"), el("div", "work-summary")];
  const first = await askAsDevice(`/page/classes/${open.id}/work/marks`, { work });
  /** @type {Piece} */
  const piece = { open, work, isCheck: first.work.kind === "check", show };

  /** @param {WorkMarks} marks */
  function show(marks) {
    const done = marks.pupils.filter(({ done_at }) => done_at).length;
    redraw(summary, [marks.work, done, marks.pupils.length], () => [
      drawSummary(piece, marks, done),
    ]);
    redraw(tiles, marks.pupils, () => marks.pupils.map((each) => drawTile(piece, each)));
  }
  show(first);
  fill(body, summary, tiles);
  // They may be doing it in a lesson just now.
  if (open.data.lesson) {
    repeatUntil(open.signal, async () => {
      show(await askOnceAsDevice(`/page/classes/${open.id}/work/marks`, { work }));
      return false;
    });
  }
}

/** @param {Piece} piece @param {number} [pupil] */
const printLink = ({ open, work, isCheck }, pupil) =>
  !isCheck &&
  el(
    "a",
    { href: `/teach/${open.id}?homework=${work}&print=${pupil ?? ""}`, class: "button" },
    t("Print"),
  );

/** @param {Piece} piece @param {WorkMarks} marks @param {number} done */
function drawSummary(piece, { work: heading, pupils }, done) {
  const { open, work, isCheck } = piece;
  const changeDate = () => {
    /** @param {FormData} data */
    const save = async (data) => {
      const wanted = { work, ...dueFields(valueIn(data, "due")) };
      piece.show(await askAsDevice(`/page/classes/${open.id}/work/date`, wanted));
      dialog.close();
    };
    const fields = form(t("Save"), save, dateField(heading.due));
    const dialog = openDialog(open.main, t("Change the date"), fields);
  };
  const words = {
    label: t("Remove"),
    question: isCheck ? t("Remove this check?") : t("Remove this homework?"),
    detail: t("It leaves your pupils' screens, and its marks are deleted."),
    yes: t("Remove"),
  };
  const remove = askFirst(open.main, words, async () => {
    await askAsDevice(`/page/classes/${open.id}/work/remove`, { work });
    go(`/teach/${open.id}?${isCheck ? "report=checks" : "homework"}`, { replace: true });
  });
  const actions = [printLink(piece), button("button", changeDate, t("Change the date")), remove];
  const count = t("{some} of {all} done", { some: done, all: pupils.length });
  return panel(
    isCheck ? t("A check") : heading.title,
    el("p", {}, dotted(byWhen(heading), count)),
    el("div", "teacher-actions", ...actions),
  );
}

/** @param {Piece} piece @param {PupilMarks} pupil */
function drawTile(piece, pupil) {
  const { alone, helped, slips } = pupil;
  const counts = dotted(
    alone > 0 && tn("{count} alone", "{count} alone", alone),
    helped.length > 0 &&
      (piece.isCheck
        ? tn("{count} skipped", "{count} skipped", helped.length)
        : tn("{count} with help", "{count} with help", helped.length)),
    slips.length > 0 && tn("{count} slip", "{count} slips", slips.length),
  );
  const tile = button(
    "work-tile",
    () => openMarks(piece, pupil),
    ...drawPupil(pupil),
    el("small", pupil.late ? "needs-you" : "", stateOf(pupil)),
    counts && el("small", {}, counts),
  );
  tile.dataset.state = pupil.state;
  return tile;
}

/** @param {PupilMarks} pupil */
function stateOf({ state, late, done_at, step, steps }) {
  const day = dateOf((done_at ?? 0) * 1000, { day: "numeric", month: "short" });
  const words = {
    waiting: t("Not begun"),
    begun: t("{some} of {all} done", { some: step, all: steps }),
    done: t("Finished {day}", { day }),
    on_paper: t("Done on paper"),
  };
  return dotted(words[state], late && t("Late"));
}

/** @param {Piece} piece @param {PupilMarks} pupil */
function openMarks(piece, pupil) {
  const { open, work } = piece;
  const { id, name, state, alone, helped, slips } = pupil;
  const problem = el("p", { class: "problem", role: "alert" });
  const done = state !== "on_paper";
  const tick = open.trying(async () => {
    piece.show(
      await askAsDevice(`/page/classes/${open.id}/work/on-paper`, { work, pupil: id, done }),
    );
    dialog.close();
  }, problem);
  const onPaper = button(
    "button",
    tick,
    done ? t("Tick off: done on paper") : t("Take the tick away"),
  );
  const solved = alone > 0 && tn("{count} hand alone", "{count} hands alone", alone);
  const dialog = openDialog(
    open.main,
    name,
    el("p", {}, dotted(stateOf(pupil), solved)),
    helped.length > 0 && el("h3", {}, piece.isCheck ? t("Hands skipped") : t("With help")),
    el("div", "work-hands", ...helped.map((cards) => drawHand(withSuits(cards)))),
    slips.length > 0 && el("h3", {}, t("Slips")),
    ...slips.map(drawSlip),
    problem,
    state !== "done" &&
      !piece.isCheck &&
      el("div", "teacher-actions", printLink(piece, id), onPaper),
  );
}
