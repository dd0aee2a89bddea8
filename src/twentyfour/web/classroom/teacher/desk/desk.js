// The teacher's desk: opening a lesson, and running it.

import { ask, askAsDevice, askOnce } from "../../../lib/application.js";
/** @import {DeskScreen, LessonKeys, Order} from "../../../wire.js" */
/** @import {OpenClass} from "../class/class.js" */
import { button, el, fill } from "../../../lib/dom.js";
import { go } from "../../../lib/navigation.js";
import { t } from "../../../lib/text.js";
import { LessonSocket } from "../../socket.js";
import { keepScreenOn } from "../../wake-lock.js";
import { panel } from "../dialogs.js";
import { keptKeyCard } from "../keys.js";
import { controlsPanel } from "./controls.js";
import { cupPanel } from "./cup.js";
import { doorPanel } from "./door.js";
import { knocksPanel } from "./knocks.js";
import { moreButton } from "./more.js";
import { registerPanel } from "./register.js";
import { teachNextPanel } from "./teach-next.js";
import { togetherPanel } from "./together.js";
import { workTimePanel } from "./work-time.js";

/**
 * What each part of the desk is given. `order` throws; `press` says its failure on the screen.
 * @typedef {object} Desk
 * @property {OpenClass} open
 * @property {LessonKeys} lesson
 * @property {(order: Order) => Promise<unknown>} order
 * @property {(order: Order) => Promise<unknown>} press
 */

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
  const door = doorPanel(desk);
  const more = moreButton(desk, door.help);
  const controls = controlsPanel(desk, door.projector, more.element, socket);
  const below = [
    togetherPanel,
    cupPanel,
    registerPanel,
    teachNextPanel,
    workTimePanel,
    knocksPanel,
  ].map((of) => of(desk));
  const top = el("div", "teacher-panel desk-top", door.element, ...controls.elements);
  keepScreenOn(signal);

  socket.onScreen = (screen) => {
    body.classList.add("desk");
    top.dataset.phase = screen.phase;
    fill(body, door.warning, top, ...below.map((part) => part.element), socket.banner);
    for (const part of [door, more, controls, ...below]) part.draw(screen);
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
