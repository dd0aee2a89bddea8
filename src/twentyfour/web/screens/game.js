// A match: its table if this browser holds a seat, or else its invite.

/** @import {Refused, View, Visit} from "../types.js" */
import { button, el, fill, loadStyle, notice } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { saveGame, seatToken } from "../lib/saved-games.js";
import { fillWindow } from "../lib/viewport.js";
import { Link } from "../table/link.js";
import { Table } from "../table/table.js";
import { playerName } from "../table/words.js";

/** @param {Visit} visit */
export async function show(visit) {
  const { main, id } = visit;
  const token = seatToken(id);
  if (!token) return (await import("./join.js")).show(visit);
  await Promise.all([loadStyle("table/table.css"), loadStyle("table/seating.css")]);
  if (visit.signal.aborted) return;

  const seated = new AbortController();
  const { signal } = seated;
  visit.signal.addEventListener("abort", () => seated.abort());
  const banner = el("p", { class: "banner", role: "status" });
  const link = new Link(id, token, signal);
  /** @type {Table | undefined} */
  let table;
  let inviting = false;
  fillWindow(main, signal);
  fill(main, el("h1", "unseen", "The table"), banner);

  link.onView = async (view) => {
    save(id, token, view);
    if (view.players[1].name === null) {
      if (inviting) return;
      inviting = true;
      const { showInvite } = await import("./invite.js");
      await showInvite(main, id, banner, () => !table && !signal.aborted);
      return;
    }
    if (!table) {
      table = new Table(id, link, view, signal);
      main.className = "stage";
      fill(main, el("h1", "unseen", "The table"), table.element, banner);
    }
    table.show(view);
  };
  link.onStatus = (up) => {
    banner.textContent = up ? "" : "Connection lost. Trying again…";
    if (!up) table?.linkLost();
  };
  link.onRefused = (/** @type {Refused} */ { code, message }) => {
    const again = button(
      "button primary",
      () => go(location.pathname, { replace: true }),
      "Play here",
    );
    if (["replaced", "bad_token", "unknown_match"].includes(code)) {
      seated.abort();
      const moved = code === "replaced";
      notice(main, moved ? "Open elsewhere" : "No game here", message, moved && again);
    } else if (code === "storage") {
      banner.textContent = message;
      setTimeout(() => banner.textContent === message && fill(banner), 8000);
    }
    table?.refused(code, message);
  };
}

/** @param {string} id @param {string} token @param {View} view */
function save(id, token, view) {
  if (view.phase === "answering") return;
  const seats = [view.seat, 1 - view.seat];
  saveGame({
    id,
    token,
    opponent: view.options.opponent,
    names: seats.map((seat) => playerName(view, seat)),
    cards: seats.map((seat) => view.players[seat].cards),
    round: view.round,
    game: view.game,
    over: view.phase === "over",
    won: view.winner === view.seat,
  });
}
