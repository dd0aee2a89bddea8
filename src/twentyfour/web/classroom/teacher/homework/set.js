// Setting homework: the form, and a way to set an idea in one tap.

/** @import {IdeaOffer, SetWorkRequest, WorkHeading} from "../../../wire.js" */
/** @import {OpenClass} from "../class/class.js" */
import { byWhen } from "../../../homework/words.js";
import { askAsDevice, Refusal } from "../../../lib/application.js";
import { randomHex } from "../../../lib/device.js";
import { button, el, fill, setText } from "../../../lib/dom.js";
import { segments, select, valueIn } from "../../../lib/fields.js";
import { dotted } from "../../../lib/format.js";
import { t, tn } from "../../../lib/text.js";
import { toldApart } from "../class/pupil.js";
import { dateField, dueFields, inAWeek } from "./due.js";

/** @typedef {Omit<SetWorkRequest, "token" | "once">} Wanted */

const USUAL_HANDS = 10;
const MISSED = "missed";

/** The `once` of each request that has had no reply, so that pressing again sets nothing twice.
 * @type {Map<string, string>} */
const unanswered = new Map();

/** @param {string} classId @param {Wanted} wanted */
export async function setWork(classId, wanted) {
  const request = JSON.stringify([classId, wanted]);
  const once = unanswered.get(request) ?? randomHex(16);
  unanswered.set(request, once);
  const work = await askAsDevice(`/page/classes/${classId}/work/set`, { ...wanted, once });
  unanswered.delete(request);
  return work;
}

/** @param {WorkHeading} work */
export const saySet = (work) =>
  dotted(t("Homework set: {title}", { title: work.title }), byWhen(work));

/** Hands of the idea for the whole class, due in a week. Returns what to tell her.
 * @param {string} classId @param {Wanted["idea"]} idea */
export async function setIdeaAsHomework(classId, idea) {
  const due = inAWeek();
  // The desk, the report and her phone all offer it. The same idea on the same day is set once.
  const letters = [...`${idea}`].map((letter) => letter.charCodeAt(0).toString(16));
  const once = [due.replaceAll("-", ""), ...letters].join("").padEnd(32, "0");
  const wanted = { idea, hands: USUAL_HANDS, ...dueFields(due), once };
  const path = /** @type {const} */ (`/page/classes/${classId}/work/set`);
  return saySet(await askAsDevice(path, { kind: "hands", ...wanted }));
}

/** @param {OpenClass} open @param {IdeaOffer[]} ideas @param {(work: WorkHeading) => unknown} onSet */
export function setForm(open, ideas, onSet) {
  const what = segments(
    "what",
    t("What to practise"),
    [...ideas.map(choiceOf), [MISSED, t("Missed hands"), t("Each pupil's own")]],
    null,
  );
  what.classList.add("work-choices");
  const counts = [5, USUAL_HANDS, 15, 20].map(
    (count) => /** @type {[number, string]} */ ([count, `${count}`]),
  );
  const howMany = select("hands", t("How many hands"), counts, USUAL_HANDS);
  const who = pupilsField(open);
  const problem = el("p", { class: "problem", role: "alert" });
  const send = (/** @type {"hands" | "unit"} */ kind) =>
    open.trying(async () => {
      const work = await setWork(open.id, wanted(kind));
      form.reset();
      follow();
      await onSet(work);
    }, problem);
  const hands = button("button next-step", send("hands"));
  const unit = button(
    "button",
    send("unit"),
    t("Set the unit"),
    el("small", {}, t("Teaches it first")),
  );
  const actions = el("div", "work-actions", hands, unit);
  const form = el("form", {}, what, dateField(inAWeek()), howMany, who.element, problem, actions);

  /** @param {"hands" | "unit"} kind @returns {Wanted} */
  function wanted(kind) {
    const data = new FormData(form);
    const chosen = valueIn(data, "what");
    if (!chosen) throw new Refusal("bad_message", t("Choose what to set."));
    return {
      kind: chosen === MISSED ? MISSED : kind,
      idea: ideas.find(({ idea }) => idea === chosen)?.idea,
      hands: Number(data.get("hands")),
      pupils: data.getAll("pupil").map(Number),
      ...dueFields(valueIn(data, "due")),
    };
  }
  function follow() {
    const data = new FormData(form);
    setText(hands, tn("Set {count} hand", "Set {count} hands", Number(data.get("hands"))));
    unit.hidden = data.get("what") === MISSED;
    who.follow();
    fill(problem);
  }
  form.addEventListener("change", follow);
  form.addEventListener("submit", (event) => event.preventDefault());
  follow();
  return form;
}

/** @param {IdeaOffer} offer @returns {import("../../../lib/fields.js").Choice} */
const choiceOf = ({ idea, name, example }) => [idea, name, example.answer.text];

/** Everyone, until she opens it. @param {OpenClass} open */
function pupilsField({ data }) {
  const { pupils } = data;
  const boxes = pupils.map(({ id }) =>
    el("input", { type: "checkbox", name: "pupil", value: id, checked: true }),
  );
  const labels = pupils.map((pupil, at) =>
    el("label", "row", boxes[at], el("bdi", {}, toldApart(data, pupil))),
  );
  const summary = el("summary");
  const ticked = () => boxes.filter((box) => box.checked).length;
  const flip = button("button", () => {
    const checked = !ticked();
    for (const box of boxes) box.checked = checked;
    follow();
  });
  function follow() {
    const some = tn("For {count} pupil", "For {count} pupils", ticked());
    setText(summary, ticked() === boxes.length ? t("For the whole class") : some);
    setText(flip, ticked() ? t("Tick nobody") : t("Tick everyone"));
  }
  return { element: el("details", {}, summary, flip, el("div", "work-pupils", ...labels)), follow };
}
