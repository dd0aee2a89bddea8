// Nothing runs this. `make check` fails if tsc accepts any of these mistakes.

import { ask, askAsDevice, askForFile } from "../../src/twentyfour/web/lib/application.js";
import { startGame } from "../../src/twentyfour/web/lib/start.js";
import { sendOrKeep } from "../../src/twentyfour/web/practice/outbox.js";

/** @param {import("../../src/twentyfour/web/table/socket.js").MatchSocket} socket
 * @param {import("../../src/twentyfour/web/classroom/teacher/class/class.js").OpenClass} open
 * @param {string} id */
export function mistakes(socket, open, id) {
  // @ts-expect-error: no such path
  ask("/page/cods", { code: "7WA49F" });
  // @ts-expect-error: no body
  ask("/page/codes");
  // @ts-expect-error: a body where there is none
  ask("/page/options", {});
  // @ts-expect-error: a field of the wrong type
  ask("/page/codes", { code: 7 });
  // @ts-expect-error: a misspelt field
  ask(`/page/matches/${id}/review`, { token: "", games: 1 });
  // @ts-expect-error: a missing field
  askAsDevice("/page/players/delete", {});
  // @ts-expect-error: a missing token
  askForFile(`/page/classes/${id}/spreadsheet`, {});
  // @ts-expect-error: another change's body
  open.change("rename", { pupil: 1 });
  // @ts-expect-error: a score as text
  sendOrKeep("sprint", { player: 1 }, { score: "3" });
  // @ts-expect-error: a player by name
  startGame({ player: "Ada" });
  // @ts-expect-error: no such command
  socket.send({ type: "slop", deal: 1 });
  // @ts-expect-error: no card
  socket.send({ type: "stuck", deal: 1 });
}
