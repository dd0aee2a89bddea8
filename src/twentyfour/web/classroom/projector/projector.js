// The projector. It only shows: its key, after the # of its address, can order nothing.

/** @import {Visit} from "../../types.js" */
/** @import {Joining, ProjectorScreen} from "../../wire.js" */
import { el, fill, loadStyle, marked, notice } from "../../lib/dom.js";
import { followNetwork } from "../../lib/network.js";
import { drawQr } from "../../lib/qr.js";
import { ask, askOnce, Refusal } from "../../lib/server.js";
import { t } from "../../lib/text.js";
import { drawGlance, drawSitter } from "../glance.js";
import { GoalBar, LessonClock } from "../progress.js";
import { madeOnce, redraw } from "../redraw.js";
import { LessonSocket } from "../socket.js";
import { pupilsIn, spaced } from "../wording.js";
import { drawTogether } from "./together.js";

const TILES_ACROSS_PER_DOWN = 1.5;
// More faces than this are drawn smaller.
const ROOMY_CROWD = 36;

/** @param {Visit} visit */
export async function show({ main, id, signal }) {
  const token = location.hash.slice(1);
  await Promise.all(
    ["classroom/classroom.css", "classroom/projector/projector.css"].map(loadStyle),
  );
  const askHowToJoin = () => ask(`/page/lessons/${id}/joining`, { token });
  /** @type {Joining} */
  let joining;
  try {
    joining = await askHowToJoin();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return notice(main, t("No lesson here"), t("Open the projector from the teacher's desk."));
  }

  /** @type {LessonSocket<ProjectorScreen>} */
  const socket = new LessonSocket(id, token, signal);
  const [clock, goal] = [new LessonClock(signal), new GoalBar()];
  const [door, tables, waiting] = ["door", "tables", "waiting"].map((part) =>
    el("div", `projected-${part}`),
  );
  const [headline, hand] = [el("p", { class: "projected-headline", role: "status" }), el("div")];
  const heading = el("h1", "unseen", t("The projector"));
  const time = el("div", "projected-time", clock.element);
  const tile = madeOnce((/** @type {number} */ _number) => el("div", "glance"));
  /** @type {ProjectorScreen | undefined} */
  let latest;
  let mostTables = 4;

  /** @param {ProjectorScreen} screen */
  function draw(screen) {
    latest = screen;
    const { phase, together, code } = screen;
    main.dataset.phase = phase;
    clock.set(screen);
    goal.set(screen.goal);
    redraw(door, [code, joining], () => drawDoor(code, joining));
    const words = headlineOf(screen);
    redraw(headline, words, () => [words]);
    const idle = phase === "paused" ? [] : screen.waiting;
    redraw(waiting, idle, () => idle.map(drawSitter));
    waiting.dataset.crowd = `${Math.ceil(idle.length / ROOMY_CROWD)}`;
    fill(tables, ...screen.tables.map((table) => drawGlance(tile(table.number), table)));
    // The grid grows but never shrinks, so that tables keep their size as games end and begin.
    mostTables = Math.max(mostTables, screen.tables.length);
    const across = Math.ceil(Math.sqrt(mostTables * TILES_ACROSS_PER_DOWN));
    tables.style.setProperty("--across", `${across}`);
    tables.style.setProperty("--down", `${Math.ceil(mostTables / across)}`);
    main.toggleAttribute("data-named", screen.names_shown);
    redraw(hand, together, () => (together ? drawTogether(together) : []));
    const playing = phase === "playing" || (phase === "time_up" && screen.tables.length > 0);
    main.toggleAttribute("data-playing", playing);
    const body = together ? [hand] : playing ? [tables, waiting] : [headline, waiting];
    const timed = !together && phase !== "gathering";
    fill(main, heading, door, timed && time, timed && goal.element, ...body, socket.banner);
  }

  main.className = "projector";
  fill(main, heading, socket.banner);
  socket.onScreen = draw;
  socket.onStatus = () => socket.showLink();
  followNetwork(signal, async () => {
    joining = await askOnce(`/page/lessons/${id}/joining`, { token });
    if (socket.up && latest) draw(latest);
  });
  socket.onEnd = () => {
    main.dataset.phase = "ended";
    main.removeAttribute("data-playing");
    fill(headline, t("Thanks for playing!"));
    fill(main, heading, Boolean(latest?.goal.made) && goal.finish(), headline);
  };
}

/** @param {string | null} code @param {Joining} joining */
function drawDoor(code, { address, qr, reachable }) {
  if (!code) return [el("p", {}, t("The door is closed."))];
  const where = `${address.replace(/^http:\/\/|\/$/g, "")}/join`;
  return [
    reachable && drawQr(qr, t("QR code of the link")),
    el(
      "div",
      {},
      el("p", {}, ...marked(t("Go to *{address}* and type:", { address: where }))),
      el("p", { class: "projected-code", translate: "no" }, spaced(code)),
      !reachable &&
        el("p", "projected-warning", t("Other devices cannot join yet. The desk says what to do.")),
    ),
  ];
}

/** @param {ProjectorScreen} screen */
function headlineOf({ phase, waiting }) {
  if (phase === "paused") return t("Paused");
  if (phase === "time_up") return t("Time is up");
  return waiting.length ? pupilsIn(waiting.length) : t("Type the code, then tap your name.");
}
