// Names that pupils have typed, which wait for the teacher to accept them.

/** @import {DeskScreen, Knock, PupilNow} from "../../../wire.js" */
/** @import {Desk} from "./desk.js" */
import { face } from "../../../faces/face.js";
import { button, el } from "../../../lib/dom.js";
import { t } from "../../../lib/text.js";
import { madeOnce, redraw, refill } from "../../redraw.js";
import { panel } from "../dialogs.js";

const collator = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });
/** @param {string} one @param {string} other */
const alike = (one, other) => collator.compare(one, other) === 0;

/** The listed pupils who may have typed this: "zoe" or "Zoe A." may be Zoë Ash. That includes
 * pupils already signed in, who may have changed device or had their name taken by mistake.
 * @param {string} typed @param {PupilNow[]} pupils */
function whoItMayBe(typed, pupils) {
  const words = typed.split(" ");
  /** @param {string} word @param {number} at */
  const fits = (word, at) =>
    at >= words.length || alike(word, words[at]) || (at > 0 && alike(word[0], words[at]));
  return pupils.filter(({ name }) => name.split(" ").every(fits));
}

/** @param {PupilNow} pupil */
const isInUse = ({ status }) => ["waiting", "playing", "own_pace"].includes(status);

/** @param {Desk} desk */
export function knocksPanel({ press }) {
  /** Those that can only be new pupils. @type {Knock[]} */
  let newcomers = [];
  const list = el("div", "teacher-actions");
  /** @param {string} knock @param {boolean} accept */
  const answer = (knock, accept) => press({ type: "knock", knock, accept });
  const acceptAll = async () => {
    for (const { id } of newcomers) await answer(id, true);
  };
  const all = button("button next-step", acceptAll, t("Accept all"));
  const element = panel(t("Waiting to be let in"), list);
  element.classList.add("desk-knocks");
  element.setAttribute("aria-live", "polite");
  const rowFor = madeOnce((/** @type {string} */ _id, /** @type {string} */ name) =>
    el("div", { class: "knock", role: "group", "aria-label": name }),
  );

  /** @param {Knock} knock @param {PupilNow[]} known */
  function drawKnock({ id, name }, known) {
    const shown = known.map((pupil) => [pupil.id, pupil.name, isInUse(pupil)]);
    return redraw(rowFor(id, name), shown, () => [
      el("bdi", {}, name),
      ...known.map((pupil) => {
        const letIn = () => press({ type: "free", pupil: pupil.id, knock: id });
        const words = t("This is {name}", { name: pupil.name });
        const inUse = isInUse(pupil) && el("small", {}, t("in use"));
        return button("button known", letIn, face(pupil.face), el("span", {}, words, inUse));
      }),
      button("button", () => answer(id, true), known.length ? t("A new pupil") : t("Accept")),
      button("button plain", () => answer(id, false), t("Decline")),
    ]);
  }

  /** @param {DeskScreen} screen */
  const draw = ({ knocks, pupils }) => {
    const known = knocks.map(({ name }) => whoItMayBe(name, pupils));
    // A pupil who closed the tab and typed their name again leaves an old request behind.
    newcomers = knocks.filter(
      ({ name }, at) => !known[at].length && !knocks.slice(at + 1).some((k) => alike(k.name, name)),
    );
    element.hidden = !knocks.length;
    const rows = knocks.map((knock, at) => drawKnock(knock, known[at]));
    refill(list, ...rows, newcomers.length > 1 && all);
  };
  return { element, draw };
}
