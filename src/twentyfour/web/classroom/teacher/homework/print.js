// Homework on paper: a worksheet for each pupil, with their name and their own hands.

/** @import {Choice} from "../../../lib/fields.js" */
/** @import {OpenClass} from "../class/class.js" */
import { byWhen } from "../../../homework/words.js";
import { ask, askAsDevice } from "../../../lib/application.js";
import { button, el, fill, loadStyle } from "../../../lib/dom.js";
import { select, toggle } from "../../../lib/fields.js";
import { t } from "../../../lib/text.js";
import { drawHandPages, drawKeyPages, stackPages } from "../../../worksheet/pages.js";

/** @param {OpenClass} open @param {string} id of the work @param {string} first a pupil, or "" for all */
export async function showSheets({ main, id: classId }, id, first) {
  const [{ work, idea, sheets }, ideas] = await Promise.all([
    askAsDevice(`/page/classes/${classId}/work/sheets`, { work: id }),
    ask("/page/ideas"),
    ...["worksheet/worksheet.css", "worksheet/pages.css"].map(loadStyle),
  ]);
  const offer = ideas.find((each) => each.idea === idea);
  /** @type {Choice[]} */
  const names = sheets.map(({ pupil, name }) => [pupil, name]);
  const who = select("who", t("Whose sheet"), [["", t("Everyone's")], ...names], first);
  const withKey = toggle("key", t("Answer key"), t("Turn off for class copies."), false);
  const [hands, keys] = [el("div"), el("div", "worksheet-keys")];

  function draw() {
    const { value } = /** @type {HTMLSelectElement} */ (who.control);
    const chosen = sheets.filter(({ pupil }) => !value || `${pupil}` === value);
    const example = work.kind === "unit" ? offer : undefined;
    const pages = chosen.flatMap(({ name, questions }) => {
      const whole = !questions.some(({ answer }) => answer.needs_fractions);
      const homework = { title: work.title, name, due: byWhen(work) };
      return drawHandPages(questions, "", { whole, example, homework });
    });
    fill(hands, ...pages);
    // With an idea, everyone has the same hands.
    const different = offer ? chosen.slice(0, 1) : chosen;
    const label = (/** @type {string} */ name) => `“${offer ? work.title : name}”`;
    fill(keys, ...different.flatMap((it) => drawKeyPages(it.questions, label(it.name), offer)));
    keys.hidden = !(/** @type {HTMLInputElement} */ (withKey.control).checked);
  }
  const printButton = button("button primary", () => print(), t("Print"));
  const controls = el("div", "worksheet-controls stack", who, withKey, printButton);
  controls.addEventListener("input", draw);
  draw();
  const href = `/teach/${classId}?homework=${id}`;
  const back = el("a", { href, class: "button icon", "aria-label": t("Homework") }, "←");
  main.className = "page worksheet";
  fill(main, el("header", {}, back, el("h1", {}, work.title)), controls, stackPages(hands, keys));
}
