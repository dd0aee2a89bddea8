// A pupil's way through a lesson: their name, and then whatever the class is doing.

import { betweenGames } from "../../cup/between.js";
import { loadCupStyles } from "../../cup/styles.js";
import { here } from "../../lib/address.js";
import { ask } from "../../lib/application.js";
/** @import {Visit} from "../../types.js" */
/** @import {View} from "../../types.js" */
/** @import {PupilScreen} from "../../wire.js" */
import { button, el, fill, loadStyle, notice } from "../../lib/dom.js";
import { go, within } from "../../lib/navigation.js";
import { holdPresses } from "../../lib/press.js";
import { t } from "../../lib/text.js";
import { loadTableStyles } from "../../table/table.js";
import { LessonSocket } from "../socket.js";
import { showFarewell, signedOutAs } from "./farewell.js";
import { flash } from "./flash.js";
import { showNames } from "./names.js";
import { ownPace } from "./own-pace.js";
import { HOLD_MS, Scenes } from "./scenes.js";
import { forgetSignIn, savedSignIn } from "./sign-in.js";
import { playing } from "./table.js";
import { together } from "./together.js";
import { waiting } from "./waiting.js";
import { setWork } from "./work.js";

/**
 * One thing that a pupil's screen can show. It draws in `main` until `signal` aborts.
 * @typedef {Visit & {token: string, socket: LessonSocket<PupilScreen>, leave: () => void}} Setting
 * @typedef {(screen: PupilScreen, view: View | null) => void} Update
 */

const STYLES = ["styles/forms", "classroom/classroom", "classroom/pupil/pupil", "cards/solo"];

/** @param {Visit} visit */
export async function show(visit) {
  await Promise.all([
    ...STYLES.map((name) => loadStyle(`${name}.css`)),
    loadTableStyles(),
    loadCupStyles(),
  ]);
  const token = savedSignIn(visit.id) ?? signedOutAs();
  if (token) takePart(visit, token);
  else await chooseName(visit);
}

/** @param {Visit} visit @param {string} [why] they are back here */
const chooseName = (visit, why) => showNames(visit, (token) => takePart(visit, token), why);

/** @param {Visit} visit @param {string} token */
function takePart(visit, token) {
  const { main, id } = visit;
  const signedIn = within(visit.signal);
  /** @type {LessonSocket<PupilScreen>} */
  const socket = new LessonSocket(id, token, signedIn.signal);
  let leaving = false;

  // The server then sends this screen away, as it does when the teacher frees the name.
  const leave = () => {
    leaving = true;
    ask(`/page/lessons/${id}/sign-out`, { token }).catch(() => (leaving = false));
  };

  const scenes = new Scenes({ main, id, signal: signedIn.signal, token, socket, leave }, sceneFor);

  main.className = "";
  fill(main, el("h1", "unseen", t("The lesson")), socket.banner);
  socket.onScreen = (latest) => {
    if (gaveWay(scenes.view, scenes.screen, latest)) {
      flash(t("A classmate is free. You play them now!"));
      holdPresses(HOLD_MS);
    } else if (wasCutShort(scenes.view, scenes.screen, latest)) {
      flash(t("That game is over. This hand does not count against you."));
    }
    scenes.show(latest);
  };
  socket.onEnd = ({ code, message }) => {
    signedIn.abort();
    // A finger that was on its way to a card must not sign in as somebody else.
    if (!leaving) holdPresses(HOLD_MS);
    if (code === "replaced") {
      const stay = () => go(here().pathname + here().hash, { replace: true });
      notice(main, t("Open elsewhere"), message, button("button primary", stay, t("Play here")));
      return;
    }
    forgetSignIn();
    if (code === "bad_token") chooseName(visit, leaving ? "" : message);
    else showFarewell(visit, token, scenes.screen);
  };
}

/** Whether an unfinished game against the computer has just made way for another.
 * @param {View | null} view @param {PupilScreen | undefined} before @param {PupilScreen} now */
const gaveWay = (view, before, now) =>
  view?.options.opponent === "computer" &&
  view.phase !== "over" &&
  now.table !== null &&
  !now.cup &&
  now.table !== before?.table;

/** Whether their table has just closed on an answer that they were writing.
 * @param {View | null} view @param {PupilScreen | undefined} before @param {PupilScreen} now */
const wasCutShort = (view, before, now) =>
  view?.phase === "answering" &&
  view.answering === view.seat &&
  now.table !== before?.table &&
  now.phase !== "ended" &&
  !before?.cup;

/** @param {PupilScreen} screen @param {View | null} view
 * @returns {import("./scenes.js").Scene} */
function sceneFor({ cup, phase, status, table, together: hand, work_time: time }, view) {
  const mayPlay = phase === "playing" || phase === "time_up";
  if (view && mayPlay) return [`table ${table}`, playing];
  if (status === "own_pace" && phase === "playing") return ["own pace", ownPace];
  const takesPart = status !== "removed" && status !== "knocking";
  if (cup && phase === "playing" && takesPart) return ["cup", betweenGames];
  if (phase === "set_work" && takesPart) return [`work ${time?.only}`, setWork];
  if (hand && status !== "removed") return [`together ${hand.number}`, together];
  return ["waiting", waiting];
}
