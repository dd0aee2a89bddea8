// Starting, pausing and ending the lesson.

/** @import {Choice} from "../../../lib/fields.js" */
/** @import {DeskScreen} from "../../../wire.js" */
/** @import {Desk} from "./desk.js" */
import { button, el, setText } from "../../../lib/dom.js";
import { form, select } from "../../../lib/fields.js";
import { sentences } from "../../../lib/format.js";
import { t, tn } from "../../../lib/text.js";
import { handsMenu } from "../../hands.js";
import { GoalBar, LessonClock } from "../../progress.js";
import { refill } from "../../redraw.js";
import { pupilsIn } from "../../wording.js";
import { askFirst } from "../dialogs.js";
import { cupButton, resultsStay } from "./cup.js";

const LENGTHS = [5, 10, 15, 20, 30, 45, 60];
const USUAL_MINUTES = 20;

/** @param {Desk} desk @param {Element} projector its link @param {Element} more its button
 * @param {{up: boolean}} link */
export function controlsPanel(desk, projector, more, link) {
  const { open, order, press } = desk;
  /** @type {DeskScreen} */
  let screen;
  const [clock, goal] = [new LessonClock(open.signal, link), new GoalBar()];
  const heading = el("h2", { "aria-live": "polite" });
  const hands = handsMenu(t("Any, even impossible"));
  const { hardest } = hands;
  const starting = form(
    t("Start the games"),
    (data) => order({ type: "start", minutes: Number(data.get("minutes")), hardest: hardest() }),
    lengthMenu(),
    hands.element,
  );
  const start = starting.querySelector(".primary");
  const pause = button("button next-step", () =>
    press({ type: "pause", paused: screen.phase !== "paused" }),
  );
  const begin = () =>
    press({ type: "together", number: screen.hands_together + 1, cards: "", hardest: hardest() });
  const together = button("button", begin, t("One hand together"));
  const cup = cupButton(desk, () => screen);
  const ending = {
    label: t("End the lesson"),
    question: t("End the lesson?"),
    detail: t("Games stop and every pupil is signed out. All their rounds are kept."),
    yes: t("Yes, end it"),
  };
  const [plainEnd, endWithCup] = [ending.detail, sentences(ending.detail, resultsStay())].map(
    (detail) => askFirst(open.main, { ...ending, detail }, () => order({ type: "end" })),
  );
  const [progress, actions] = [el("div", "desk-progress"), el("div", "teacher-actions")];
  const time = el("div", "desk-time", clock.element, heading);

  /** @param {DeskScreen} latest */
  function draw(latest) {
    hands.draw(latest);
    screen = latest;
    const { phase, minutes, pupils } = screen;
    const running = phase === "playing" || phase === "paused";
    /** @type {Partial<Record<typeof phase, string>>} */
    const headings = { paused: t("Paused"), time_up: t("Time is up") };
    const present = pupils.filter(({ status }) =>
      ["waiting", "playing", "own_pace", "at_work"].includes(status),
    );
    setText(heading, headings[phase] ?? screen.cup?.title ?? pupilsIn(present.length));
    clock.set(screen);
    clock.element.hidden = screen.cup ? !screen.cup.is_timed : !minutes;
    setText(pause, phase === "paused" ? t("Carry on") : t("Pause everyone"));
    const end = screen.cup ? endWithCup : plainEnd;
    const first = running ? pause : phase === "gathering" && projector;
    refill(
      actions,
      first,
      phase !== "together" && together,
      !running && !screen.cup && cup,
      more,
      end,
    );
    // When time is up, the gold button must not be the one that starts it all again.
    end.classList.toggle("next-step", phase === "time_up");
    start?.classList.toggle("primary", phase !== "time_up");
    starting.hidden = phase !== "gathering" && phase !== "time_up";
    refill(progress, time, minutes > 0 && !screen.cup && goal.set(screen.goal));
  }

  return { elements: [progress, actions, starting], draw };
}

function lengthMenu() {
  /** @type {Choice[]} */
  const lengths = LENGTHS.map((each) => [each, tn("{count} minute", "{count} minutes", each)]);
  return select("minutes", t("Length"), lengths, USUAL_MINUTES);
}
