// A cup, for anyone who is at no table: a player between games, a watcher or the projector.

/** @import {LessonSocket} from "../classroom/socket.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {CupView, PupilScreen, ProjectorScreen} from "../wire.js" */
import { drawGlance, drawSitter } from "../classroom/glance.js";
import { LessonClock } from "../classroom/progress.js";
import { redraw, refill } from "../classroom/redraw.js";
import { spaced } from "../classroom/wording.js";
import { announce, el, fill, setText } from "../lib/dom.js";
import { sentences } from "../lib/format.js";
import { play } from "../lib/sound.js";
import { t, tn } from "../lib/text.js";
import { drawPlan } from "./choices.js";
import { drawLeaders, drawMoment, drawOwnPlace, drawPodium, drawTable } from "./results.js";
import { topTable } from "./top-table.js";

const MOMENTS_AT_ONCE = 8;
const MOMENTS_MS = 8000;

/** @param {LessonSocket<any>} socket @param {AbortSignal} signal
 * @param {{before?: Child, actions?: Child, invite?: Child}} parts */
export function cupBoard(socket, signal, { before, actions, invite }) {
  const [heading, clock, top] = [el("h1"), new LessonClock(signal, socket), topTable()];
  const code = el("code", { translate: "no" });
  const header = el("header", {}, before, heading, code, clock.element);
  const [own, stage] = [el("div", "cup-own"), el("div", "cup-stage")];
  const [tables, glances] = [el("div", "cup-tables"), el("div", "cup-glances")];
  const [side, lead] = [el("div", "cup-side"), el("div", "cup-lead")];
  const moments = el("ul", { class: "cup-moments", "aria-label": t("Best moments") });
  const element = el("div", "cup-board");
  /** @type {CupView | undefined} */
  let shown;
  let turn = 0;

  /** @param {PupilScreen | ProjectorScreen} screen @param {CupView} cup */
  function draw(screen, cup) {
    const isOver = cup.stage === "over";
    sound(shown, cup);
    shown = cup;
    element.dataset.stage = cup.stage;
    element.dataset.venue = cup.venue;
    const name = screen.class_name;
    redraw(heading, [name, cup.title], () => [
      name && el("small", {}, el("bdi", {}, name), " "),
      cup.title,
    ]);
    const door = screen.type === "projector" && !isOver && cup.stage !== "gathering" && screen.code;
    setText(code, door ? spaced(door) : "");
    clock.set(screen);
    clock.element.hidden = !cup.is_timed || (cup.stage === "round" && !screen.seconds_left);
    const you = cup.step > 0 && cup.you;
    redraw(own, [you, isOver], () => (you ? drawOwnPlace(you, isOver) : []));
    const others = screen.type === "projector" ? screen.tables : [];
    redraw(glances, others, () => others.map((each) => drawGlance(el("div", "glance"), each)));
    glances.dataset.many = others.length > 15 ? "very" : others.length > 4 ? "yes" : "";
    const listed = isOver && cup.leaders_only ? [] : cup.divisions.filter((it) => it.rows.length);
    redraw(tables, listed, () => listed.map(cup.leaders_only ? drawLeaders : drawTable));
    redraw(stage, cup, () => drawStage(cup));
    drawMoments();
    drawTop();
    fill(
      side,
      others.length > 0 && glances,
      cup.moments.length > 0 && moments,
      listed.length > 0 && tables,
    );
    refill(element, header, lead, side.hasChildNodes() && side);
    element.classList.toggle("has-side", side.hasChildNodes());
  }

  function drawTop() {
    const live = socket.topTable?.match === shown?.top && socket.topTable;
    if (live) top.draw(live);
    const inviting = shown?.stage === "gathering" && invite;
    if (shown?.stage === "round" && shown.venue !== "one_screen")
      refill(lead, own, stage, live && top.element, actions);
    else if (shown?.stage === "over") refill(lead, stage, own, actions);
    else refill(lead, inviting, stage, own, actions);
  }

  /** A big cup's take turns. */
  function drawMoments() {
    const all = shown?.moments ?? [];
    const from = (turn % Math.ceil(all.length / MOMENTS_AT_ONCE)) * MOMENTS_AT_ONCE;
    const some = all.slice(from, from + MOMENTS_AT_ONCE);
    redraw(moments, some, () => some.map(drawMoment));
  }

  const turning = setInterval(() => {
    turn++;
    drawMoments();
  }, MOMENTS_MS);
  signal.addEventListener("abort", () => clearInterval(turning));
  socket.onTopTable = drawTop;
  return { element, draw };
}

/** @param {CupView} cup @returns {Child[]} */
function drawStage(cup) {
  if (cup.stage === "over") return cup.divisions.map(drawPodium);
  if (cup.venue === "one_screen") {
    const [one, other] = cup.up_next.map(drawSitter);
    const against = el("span", {}, t("against"));
    return [
      one && el("div", "cup-next", el("h2", {}, t("Up next")), one, against, other),
      cup.news.length > 0 && el("p", "hint", sentences(...cup.news)),
    ];
  }
  if (cup.stage === "round") {
    return cup.news.map((news) => el("p", "cup-call", news));
  }
  const count = tn("{count} player is in", "{count} players are in", cup.waiting.length);
  const call = cup.is_timed ? t("Get ready…") : t("The next round starts soon.");
  return [
    cup.stage === "break" && !cup.waiting.length && el("p", "cup-call", call),
    cup.waiting.length > 0 && el("h2", {}, count),
    cup.waiting.length > 0 && el("div", "cup-crowd", ...cup.waiting.map(drawSitter)),
    !cup.divisions.length &&
      el(
        "p",
        "cup-plan",
        ...(cup.plan.length ? drawPlan(cup.plan) : [t("A cup needs at least three players.")]),
      ),
  ];
}

/** Whoever has looked away is called back. @param {CupView | undefined} before @param {CupView} now */
function sound(before, now) {
  if (!before || (before.stage === now.stage && before.is_timed === now.is_timed)) return;
  if (now.stage === "over") play("fanfare");
  else if (now.stage === "break" && now.is_timed) play("deal");
  announce(now.title);
}
