// A class's Homework tab: the form that sets more, and what has been set.

/** @import {ListedWork} from "../../../wire.js" */
/** @import {OpenClass} from "../class/class.js" */
import { byWhen } from "../../../homework/words.js";
import { here } from "../../../lib/address.js";
import { ask, askAsDevice } from "../../../lib/application.js";
import { button, el, fill, loadStyle, setText } from "../../../lib/dom.js";
import { loaded } from "../../../lib/loading.js";
import { t } from "../../../lib/text.js";
import { panel } from "../dialogs.js";
import { marksAddress, showMarks } from "./marks.js";
import { saySet, setForm } from "./set.js";

/** @param {OpenClass} open @param {HTMLElement} body */
export async function showHomework(open, body) {
  await loadStyle("classroom/teacher/homework/homework.css");
  const asked = here().searchParams;
  const work = asked.get("homework");
  if (work && asked.has("print")) {
    return (await loaded(import("./print.js"))).showSheets(open, work, asked.get("print") ?? "");
  }
  if (work) return showMarks(open, body, work);
  if (!open.data.pupils.length) {
    const add = el(
      "a",
      { href: `/teach/${open.id}?pupils`, class: "button next-step" },
      t("Pupils"),
    );
    const why = el("p", {}, t("Add your pupils first. Then you can set them homework."));
    return fill(body, el("div", "before-lesson", panel(t("Homework"), why, add)));
  }

  const [list, news] = [el("div", "stack"), el("p", { class: "term", role: "status" })];
  /** @param {number | null} before @param {Element[]} above */
  async function drawList(before, above = []) {
    const { pieces, earlier } = await askAsDevice(`/page/classes/${open.id}/work/list`, { before });
    const rows = [...above, ...pieces.map((piece) => drawPiece(open, piece))];
    const more = open.trying(() => drawList(earlier, rows));
    fill(list, ...rows, earlier !== null && button("button", more, t("Earlier homework")));
  }
  const [ideas] = await Promise.all([ask("/page/ideas"), drawList(null)]);
  const form = setForm(open, ideas, async (set) => {
    setText(news, saySet(set));
    await drawList(null);
    news.scrollIntoView({ block: "center" });
  });
  const cards = t(
    "Pupils do it at home with their cards, which you print under Pupils. You can also give them time for it in a lesson, or print it.",
  );
  const beside = el("div", "stack", news, list, el("p", "hint", cards));
  fill(body, el("div", "work-columns", panel(t("Set homework"), form), beside));
}

/** @param {OpenClass} open @param {ListedWork} piece */
function drawPiece(open, { work, done, pupils }) {
  const bar = el("progress", { max: pupils || 1, value: done, "aria-hidden": "true" });
  return el(
    "a",
    { href: marksAddress(open, work), class: "button work-piece" },
    el("span", {}, work.title, el("small", {}, byWhen(work))),
    el("span", {}, el("small", {}, t("{some} of {all} done", { some: done, all: pupils })), bar),
  );
}
