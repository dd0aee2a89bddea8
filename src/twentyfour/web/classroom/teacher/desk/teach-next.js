// The idea to teach next, and the controls of its worked hand while that is on the projector.

/** @import {DeskScreen, IdeaToTeach, WorkedView} from "../../../wire.js" */
/** @import {Desk} from "./desk.js" */
import { askOnce } from "../../../lib/application.js";
import { button, el, setText } from "../../../lib/dom.js";
import { holdPresses } from "../../../lib/press.js";
import { t } from "../../../lib/text.js";
import { redraw, refill } from "../../redraw.js";
import { drawToTeach, homeworkButtons } from "../to-teach.js";

const AIMING_MS = 600;

/** @param {Desk} desk */
export function teachNextPanel(desk) {
  const { press } = desk;
  /** @type {DeskScreen | undefined} */
  let screen;
  /** Shown until today's games have begun. @type {IdeaToTeach | null} */
  let lastTime = null;
  /** @type {IdeaToTeach | null} */
  let shown = null;
  const [element, words, actions] = [
    el("section", "desk-next"),
    el("p", "to-teach"),
    el("div", "teacher-actions"),
  ];
  const worked = workedControls(desk);
  const homework = homeworkButtons(desk.open);
  findLastTime(desk).then((found) => {
    lastTime = found;
    if (screen) draw(screen);
  });

  /** @param {DeskScreen} latest */
  function draw(latest) {
    screen = latest;
    const isBusy = screen.knocks.length > 0 || screen.phase === "set_work";
    element.hidden = Boolean(screen.together) || (isBusy && !screen.worked);
    if (screen.worked) return refill(element, ...worked(screen.worked, screen.seconds_left > 0));
    const today = screen.minutes > 0;
    const next = today ? screen.to_teach : lastTime;
    // The buttons lie where the last idea's did.
    if (next && shown && next.idea !== shown.idea) holdPresses(AIMING_MS, AIMING_MS);
    shown = next;
    redraw(words, [next, today], () =>
      next
        ? drawToTeach(next, today ? "today" : "last")
        : [today && t("No one idea is giving the class trouble so far.")],
    );
    redraw(actions, next?.idea, () => {
      if (!next) return [];
      const show = () => press({ type: "worked", idea: next.idea, step: 0 });
      return [button("button", show, t("Show it on the projector")), homework(next.idea)];
    });
    refill(element, words, actions);
  }

  return { element, draw };
}

/** @param {Desk} desk */
async function findLastTime({ open, lesson }) {
  const token = open.key;
  try {
    const lessons = await askOnce(`/page/classes/${open.id}/lessons`, { token });
    const last = lessons.find(({ id }) => id !== lesson.id);
    if (!last) return null;
    return (await askOnce(`/page/classes/${open.id}/report`, { token, lesson: last.id })).to_teach;
  } catch {
    // The desk works without it, and the banner says if the link is down.
    return null;
  }
}

/** @param {Desk} desk */
function workedControls({ press }) {
  /** @type {WorkedView} */
  let view;
  /** @param {number} by */
  const step = (by) => () => press({ type: "worked", idea: view.idea, step: view.step + by });
  const back = button("button", step(-1), t("Step back"));
  const next = button("button next-step", step(1), t("Next step"));
  const finish = button("button", () => press({ type: "end_worked" }));
  const words = el("p", { class: "to-teach", role: "status" });
  const actions = el("div", "teacher-actions", back, next, finish);

  return (/** @type {WorkedView} */ latest, /** @type {boolean} */ gamesWait) => {
    view = latest;
    const title = t("On the projector: {idea}.", { idea: view.name });
    redraw(words, view, () => [
      el("b", {}, title),
      el("small", {}, view.moves.at(-1) ?? view.says),
    ]);
    [back.disabled, next.disabled] = [view.step === 0, view.is_done];
    finish.classList.toggle("next-step", view.is_done);
    setText(finish, gamesWait ? t("Back to the games") : t("Put the hand away"));
    return [words, actions];
  };
}
