// A pupil does set work in the lesson. It is the same work, with the same place kept, as at home.

/** @import {WaitingWork} from "../../wire.js" */
/** @import {Setting, Update} from "./pupil.js" */
import { face } from "../../faces/face.js";
import { drawWaiting } from "../../homework/banner.js";
import { showPiece } from "../../homework/piece.js";
import { inLesson } from "../../homework/source.js";
import { askOnce } from "../../lib/application.js";
import { button, el, fill, focusHeading, loadStyle, messageOf } from "../../lib/dom.js";
import { within } from "../../lib/navigation.js";
import { repeatUntil } from "../../lib/repeat.js";
import { t } from "../../lib/text.js";
import { openMenu } from "./menu.js";

/** @param {Setting} setting @returns {Update} */
export function setWork(setting) {
  let laid = false;
  return ({ you }) => {
    if (!laid) doWork(setting, you);
    laid = true;
  };
}

/** @param {Setting} setting @param {{name: string, face: string}} you */
function doWork({ main, id, token, signal, leave }, you) {
  const source = inLesson(id, token);
  let part = within(signal);

  /** Clears the screen, and stops whatever was on it. */
  function clear() {
    part.abort();
    part = within(signal);
    const element = el("div");
    fill(main, element);
    return { main: element, signal: part.signal };
  }

  /** @param {import("../../lib/dom.js").Child[]} children */
  function show(...children) {
    const { main: page } = clear();
    page.className = "page between-games";
    const notMe = button("button plain", leave, t("That is not me"));
    const menu = button("button plain", () => openMenu(page, leave), t("Menu"));
    const ways = el("div", "ways-out", notMe, menu);
    fill(page, el("div", {}, face(you.face)), el("h1", {}, you.name), ...children, ways);
    focusHeading(page);
  }

  /** @param {unknown} error */
  const sayFailure = (error) =>
    show(el("p", "lead", messageOf(error)), button("button primary", list, t("Try again")));

  /** @param {WaitingWork} waiting */
  function open({ work }) {
    const back = button("button icon", list, "←");
    back.setAttribute("aria-label", t("From your teacher"));
    const visit = clear();
    showPiece(visit, source, work.id, { back, onward: list }).then(
      () => focusHeading(visit.main),
      sayFailure,
    );
  }

  /** @param {WaitingWork[]} waiting */
  function offer(waiting) {
    const each = waiting.map((it) =>
      button("button work-waiting", () => open(it), ...drawWaiting(it)),
    );
    show(el("h2", {}, t("From your teacher")), ...each);
  }

  async function list() {
    try {
      const [waiting] = await Promise.all([source.waiting(), loadStyle("homework/homework.css")]);
      if (waiting.length) return offer(waiting);
    } catch (error) {
      return sayFailure(error);
    }
    show(
      el("h2", {}, t("No work is waiting for you.")),
      el("p", "lead", t("Look at your teacher.")),
    );
    // She may set some more.
    repeatUntil(part.signal, async () => {
      const waiting = await source.waiting(askOnce);
      if (waiting.length) offer(waiting);
      return false;
    });
  }
  list();
}
