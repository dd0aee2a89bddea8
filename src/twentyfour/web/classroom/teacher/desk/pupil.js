// A pupil's dialog, with what the teacher can do for them in this lesson.

/** @import {PupilNow} from "../../../wire.js" */
/** @import {Desk} from "./desk.js" */
import { button, el } from "../../../lib/dom.js";
import { t } from "../../../lib/text.js";
import { openPupil } from "../class/pupil.js";
import { watch } from "./watch.js";

/** @param {Desk} desk @param {(id: number) => PupilNow | undefined} find */
export function pupilOpener(desk, find) {
  const { open } = desk;
  let taps = 0;
  return async (/** @type {number} */ id) => {
    const tap = ++taps;
    // Pupils come and change during a lesson, and from her other devices.
    await open.trying(() => open.change("open", {}))();
    const pupil = find(id);
    // On a slow link the teacher may tap several times. Only the last tap counts.
    if (!pupil || tap !== taps) return;
    const actions = drawActions(desk, pupil);
    const dialog = openPupil(open, id, el("div", "stack", el("p", "hint", pupil.now), actions));
    actions.addEventListener("click", ({ target }) => target === actions || dialog?.close(), true);
  };
}

/** @param {Desk} desk @param {PupilNow} now */
function drawActions(desk, { id: pupil, name, status, signed_in }) {
  const { press } = desk;
  const removed = status === "removed";
  const free = () => press({ type: "free", pupil });
  return el(
    "div",
    "teacher-actions",
    status === "playing" && button("button next-step", () => watch(desk, pupil, name), t("Watch")),
    signed_in &&
      button(status === "away" ? "button next-step" : "button", free, t("Free the name")),
    button(
      "button",
      () => press({ type: "remove", pupil, removed: !removed }),
      removed ? t("Let back in") : t("Remove from the lesson"),
    ),
  );
}
