// The projector. It only shows: its key, after the # of its address, can order nothing.

import { cupBoard } from "../../cup/board.js";
import { loadCupStyles } from "../../cup/styles.js";
import { here, showAddress } from "../../lib/address.js";
import { askOnce } from "../../lib/application.js";
/** @import {Visit} from "../../types.js" */
/** @import {Joining, ProjectorScreen} from "../../wire.js" */
import { el, fill, loadStyle, marked, notice } from "../../lib/dom.js";
import { within } from "../../lib/navigation.js";
import { followNetwork } from "../../lib/network.js";
import { drawQr } from "../../lib/qr.js";
import { t } from "../../lib/text.js";
import { drawGlance, drawSitter } from "../glance.js";
import { GoalBar, LessonClock } from "../progress.js";
import { madeOnce, redraw } from "../redraw.js";
import { LessonSocket } from "../socket.js";
import { keepScreenOn } from "../wake-lock.js";
import { pupilsIn, spaced } from "../wording.js";
import { fitCrowd, fitNames, fitTables } from "./fit.js";
import { drawTogether } from "./together.js";
import { drawWorked } from "./worked.js";

const ASK_AGAIN_MS = 2000;

/** @param {Visit} visit */
export async function show({ main, id, signal }) {
  const token = here().hash.slice(1) || history.state?.projectorKey || "";
  // The whole class can read the address bar.
  showAddress(here().pathname, { projectorKey: token });
  await Promise.all(
    ["classroom/classroom.css", "classroom/projector/projector.css"].map(loadStyle),
  );
  await loadCupStyles();
  const showing = within(signal);
  keepScreenOn(showing.signal);
  /** The server sends this only while the door is open. @type {Joining | undefined} */
  let joining;
  /** @type {LessonSocket<ProjectorScreen>} */
  const socket = new LessonSocket(id, token, signal);
  const [clock, goal] = [new LessonClock(signal, socket), new GoalBar()];
  const [door, tables, everyone] = ["door", "tables", "everyone"].map((part) =>
    el("div", `projected-${part}`),
  );
  const [headline, hand] = [el("p", { class: "projected-headline", role: "status" }), el("div")];
  const heading = el("h1", "unseen", t("The projector"));
  const time = el("div", "projected-time", clock.element);
  const tile = madeOnce((/** @type {number} */ _number) => el("div", "glance"));
  /** @type {ProjectorScreen | undefined} */
  let latest;
  let mostTables = 1;
  const board = cupBoard(socket, showing.signal, {});

  /** @param {ProjectorScreen} screen */
  function draw(screen) {
    const opened = screen.code && !latest?.code;
    latest = screen;
    if (opened) askHowToJoin();
    const { phase, together, worked } = screen;
    const cup = phase === "playing" && screen.cup;
    main.className = cup ? "cup-page big" : "projector";
    if (cup) {
      board.draw(screen, cup);
      return fill(main, board.element, socket.banner);
    }
    main.dataset.phase = phase;
    clock.set(screen);
    goal.set(screen.goal);
    drawJoining();
    const words = headlineOf(screen);
    redraw(headline, words, () => [words]);
    const shown = phase === "paused" || phase === "set_work" ? [] : screen.everyone;
    redraw(everyone, shown, () => shown.map(drawSitter));
    fill(tables, ...screen.tables.map((table) => drawGlance(tile(table.number), table)));
    // The grid grows but never shrinks, so that tables keep their size as games end and begin.
    mostTables = Math.max(mostTables, screen.tables.length);
    main.toggleAttribute("data-named", screen.names_shown);
    redraw(hand, [together, worked], () =>
      together ? drawTogether(together) : worked ? drawWorked(worked) : [],
    );
    const playing = phase === "playing" || (phase === "time_up" && screen.tables.length > 0);
    main.toggleAttribute("data-playing", playing);
    const body = together || worked ? [hand] : playing ? [tables, everyone] : [headline, everyone];
    const timed = !together && !worked && phase !== "gathering" && phase !== "set_work";
    fill(main, heading, door, timed && time, timed && goal.element, ...body, socket.banner);
    fit();
  }

  function fit() {
    fitTables(tables, mostTables, Boolean(latest?.names_shown));
    fitNames(tables);
    fitCrowd(everyone, main);
  }

  function drawJoining() {
    const code = latest?.code ?? null;
    redraw(door, [code, joining], () => drawDoor(code, joining));
  }

  async function askHowToJoin() {
    if (!latest?.code || showing.signal.aborted) return;
    try {
      joining = await askOnce(`/page/lessons/${id}/joining`, { token });
      drawJoining();
      fit();
    } catch {
      setTimeout(askHowToJoin, ASK_AGAIN_MS);
    }
  }

  main.className = "projector";
  fill(main, heading, socket.banner);
  socket.onScreen = draw;
  followNetwork(showing.signal, askHowToJoin);
  new ResizeObserver(fit).observe(main);
  socket.onEnd = ({ code }) => {
    showing.abort();
    if (code !== "lesson_over" || !latest) {
      main.className = "";
      return notice(main, t("No lesson here"), t("Open the projector from the teacher's desk."));
    }
    main.className = "projector";
    main.dataset.phase = "ended";
    main.removeAttribute("data-playing");
    fill(headline, t("Thanks for playing!"));
    fill(main, heading, Boolean(latest?.goal.made) && goal.finish(), headline);
  };
}

/** @param {string | null} code @param {Joining} [joining] */
function drawDoor(code, joining) {
  if (!code) return [el("p", {}, t("The door is closed."))];
  if (!joining) return [];
  const { address, qr, reachable } = joining;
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
function headlineOf({ phase, everyone, code }) {
  if (phase === "paused") return t("Paused");
  if (phase === "set_work") return t("No clock: take your time.");
  if (phase === "time_up") return t("Time is up");
  if (everyone.length) return pupilsIn(everyone.length);
  return code ? t("Type the code, then tap your name.") : t("Waiting for the teacher.");
}
