// The teacher's desk: opening a lesson, and running it.

import { ask, askAsDevice, askOnce } from "../../../lib/application.js";
/** @import {DeskScreen, LessonKeys, Order} from "../../../wire.js" */
/** @import {OpenClass} from "../class/class.js" */
import { button, el, fill } from "../../../lib/dom.js";
import { go } from "../../../lib/navigation.js";
import { t } from "../../../lib/text.js";
import { drawGlance } from "../../glance.js";
import { madeOnce, redraw, refill } from "../../redraw.js";
import { LessonSocket } from "../../socket.js";
import { keepScreenOn } from "../../wake-lock.js";
import { panel } from "../dialogs.js";
import { keptKeyCard } from "../keys.js";
import { drawSlips } from "../report/report.js";
import { controlsPanel } from "./controls.js";
import { doorPanel } from "./door.js";
import { knocksPanel } from "./knocks.js";
import { Register } from "./register.js";
import { togetherPanel } from "./together.js";
import { watch } from "./watch.js";

/**
 * What each part of the desk is given. `order` throws; `press` says its failure on the screen.
 * @typedef {object} Desk
 * @property {OpenClass} open
 * @property {LessonKeys} lesson
 * @property {(order: Order) => Promise<unknown>} order
 * @property {(order: Order) => Promise<unknown>} press
 */

// The shortest time between two requests for the report's figures.
const REPORT_MS = 5000;

/** @param {OpenClass} open @param {HTMLElement} body */
export async function showLesson(open, body) {
  const begin = async () =>
    runDesk(open, body, await askAsDevice(`/page/classes/${open.id}/lesson`, {}));
  if (open.data.lesson) return begin();
  const start = button("button primary", open.trying(begin), t("Open a lesson"));
  start.autofocus = true;
  const steps = [
    t("Open a lesson, and put its code on the projector."),
    t("Pupils type the code and tap their names."),
    t("Press Start. They are paired for short games, and you see who needs you."),
  ];
  const card = el("a", { href: `/teach/${open.id}?card`, class: "button" }, t("Show my card"));
  fill(
    body,
    el(
      "div",
      "stack before-lesson",
      panel(t("Ready when you are"), el("ol", {}, ...steps.map((s) => el("li", {}, s))), start),
      !keptKeyCard(open.id)?.cardSeen &&
        panel(
          t("Keep your card"),
          el("p", "hint", t("It opens this class on any other device.")),
          card,
        ),
    ),
  );
}

/** @param {OpenClass} open @param {HTMLElement} body @param {LessonKeys} lesson */
function runDesk(open, body, lesson) {
  const { signal, key: token } = open;
  /** @param {Order} order */
  const order = (order) => ask(`/page/lessons/${lesson.id}/order`, { token, order });
  /** @type {Desk} */
  const desk = { open, lesson, order, press: (given) => open.trying(() => order(given))() };
  /** @type {LessonSocket<DeskScreen>} */
  const socket = new LessonSocket(lesson.id, token, signal);
  const [door, controls] = [doorPanel(desk), controlsPanel(desk)];
  const parts = [door, controls, knocksPanel(desk), togetherPanel(desk), tablesPanel(desk)];
  const [, , knocks, together, tables] = parts.map((part) => part.element);
  const register = new Register(desk);
  const slips = el("div");
  keepScreenOn(signal);

  let [rounds, reported, fetching] = ["", "", false];
  async function followRounds() {
    if (fetching || rounds === reported || signal.aborted) return;
    fetching = true;
    const now = rounds;
    try {
      const report = await askOnce(`/page/classes/${open.id}/report`, { token, lesson: lesson.id });
      reported = now;
      register.setReport(report);
      redraw(slips, [report.common_slips, report.missed_hands], () => [drawSlips(report)]);
    } catch {
      // The banner says that the link is down, and this is tried again.
    }
    setTimeout(() => {
      fetching = false;
      followRounds();
    }, REPORT_MS);
  }

  socket.onScreen = (screen) => {
    if (!body.contains(door.element)) {
      const beside = el("div", "stack", tables, slips);
      const columns = el("div", "teacher-columns desk-columns", register.element, beside);
      const top = el("div", "desk-top", door.element, controls.element);
      fill(body, top, knocks, together, columns, socket.banner);
    }
    for (const part of parts) part.draw(screen);
    register.draw(screen);
    rounds = `${screen.pupils.length} ${screen.pupils.reduce((sum, each) => sum + each.rounds, 0)}`;
    followRounds();
  };
  socket.onStatus = () => {
    socket.showLink();
    if (socket.up) door.findAddress();
  };
  socket.onEnd = async () => {
    // Ask the server: the last screen may date from before the teacher shut her laptop.
    const past = await askOnce(`/page/classes/${open.id}/lessons`, { token }).catch(() => []);
    if (signal.aborted) return;
    const played = past.some(({ id }) => id === lesson.id);
    go(`/teach/${open.id}${played ? `?report=${lesson.id}` : ""}`, { replace: true });
  };
  body.append(socket.banner);
}

/** @param {Desk} desk */
function tablesPanel(desk) {
  const tiles = el("div", "desk-tables");
  const element = panel(t("Tap a table to watch it"), tiles);
  const tile = madeOnce((/** @type {number} */ pupil, /** @type {string} */ name) =>
    button("glance", () => watch(desk, pupil, name)),
  );
  /** @param {DeskScreen} screen */
  const draw = ({ tables, pupils }) => {
    element.hidden = !tables.length;
    const inOrder = [...pupils].sort((one, other) => one.id - other.id);
    const drawn = tables.map((table) => {
      const pupil = inOrder.find((each) => each.table === table.number);
      return pupil && drawGlance(tile(pupil.id, pupil.name), table);
    });
    refill(tiles, ...drawn);
  };
  return { element, draw };
}
