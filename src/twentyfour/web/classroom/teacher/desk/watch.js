// Watching a pupil's table, from game to game. It is made of the table's own parts, without the
// ones that play.

/** @import {View} from "../../../types.js" */
/** @import {PupilScreen} from "../../../wire.js" */
/** @import {Desk} from "./desk.js" */
import { drawPaper } from "../../../cards/paper.js";
import { el, fill, loadStyle, setText } from "../../../lib/dom.js";
import { within } from "../../../lib/navigation.js";
import { otherSeat, SEATS } from "../../../lib/seats.js";
import { t } from "../../../lib/text.js";
import { measure } from "../../../lib/viewport.js";
import { Middle } from "../../../table/middle.js";
import { Side } from "../../../table/side.js";
import { LessonSocket } from "../../socket.js";
import { openDialog } from "../dialogs.js";

/** @param {Desk} desk @param {number} pupil @param {string} name */
export async function watch({ open, lesson }, pupil, name) {
  await Promise.all(["table", "seating", "players"].map((each) => loadStyle(`table/${each}.css`)));
  const watching = within(open.signal);
  const stage = el("div", "watched");
  measure(stage, () => ({}));
  /** @type {LessonSocket<PupilScreen>} */
  const socket = new LessonSocket(lesson.id, open.key, watching.signal, pupil);
  const dialog = openDialog(open.main, t("What {name} sees", { name }), stage, socket.banner);
  dialog.addEventListener("close", () => watching.abort());

  /** @type {((view: View) => void) | undefined} */
  let draw;
  /** @type {string | null | undefined} */
  let table;
  socket.onScreen = (screen) => {
    if (screen.table === table) return;
    [table, draw] = [screen.table, undefined];
    fill(stage, !table && el("p", "lead", t("Between games. The next one will show here.")));
  };
  socket.onView = (view) => {
    draw ??= layTable(stage, view.seat);
    draw(view);
  };
  socket.onEnd = () => dialog.close();
}

/** @param {HTMLElement} stage @param {number} seat the pupil's */
function layTable(stage, seat) {
  const sides = SEATS.map((each) => new Side(each, each !== seat));
  const [middle, own] = [new Middle(), sides[seat]];
  const attributes = { class: "table", "data-near": seat, "data-seating": "alone" };
  const table = el("div", attributes, sides[otherSeat(seat)].element, middle.element, own.element);
  fill(stage, table);
  return (/** @type {View} */ view) => {
    const { phase, result, words, working, answering } = view;
    Object.assign(table.dataset, { phase, writer: `${answering ?? ""}` });
    middle.draw(view, new Set());
    for (const side of sides) side.drawPlayer(view);
    setText(own.prompt, words.sides[seat].prompt);
    const written = phase === "result" && result?.text;
    const judged = written && drawPaper(written.split("\n"), result.outcome === "correct");
    own.lay({ sheet: answering === null ? judged || own.prompt : drawPaper(working.split("\n")) });
  };
}
