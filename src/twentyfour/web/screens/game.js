// A match: its table if this browser holds a seat, or else its invite.

import { here } from "../lib/address.js";
import { askOnce } from "../lib/application.js";
/** @import {Visit} from "../types.js" */
import { button, el, fill, notice } from "../lib/dom.js";
import { loaded } from "../lib/loading.js";
import { go, within } from "../lib/navigation.js";
import { seatToken } from "../lib/own-games.js";
import { repeatUntil } from "../lib/repeat.js";
import { otherSeat } from "../lib/seats.js";
import { t } from "../lib/text.js";
import { fillWindow } from "../lib/viewport.js";
import { MatchSocket } from "../table/socket.js";
import { loadTableStyles, Table } from "../table/table.js";

const NOTICE_MS = 6000;

/** @param {Visit} visit */
export async function show(visit) {
  const { main, id } = visit;
  const token = seatToken(id);
  const lookForSeat = async () => (await loaded(import("./join.js"))).showJoin(visit, token);
  if (!token) return lookForSeat();
  await loadTableStyles();
  if (visit.signal.aborted) return;

  const seated = within(visit.signal);
  const { signal } = seated;
  const banner = el("p", { class: "banner", role: "status" });
  const socket = new MatchSocket(id, token, signal);
  /** @type {Table | undefined} */
  let table;
  let inviting = false;
  let bannerTimer = 0;
  let replaced = false;
  /** @param {string} text @param {boolean} [passing] */
  const showBanner = (text, passing) => {
    clearTimeout(bannerTimer);
    if (passing) bannerTimer = setTimeout(() => showBanner(""), NOTICE_MS);
    banner.textContent = text;
    table?.say(text);
  };
  let looking = false;
  const lookForFriend = () => {
    if (looking) return;
    looking = true;
    repeatUntil(signal, async () => {
      const { deleted } = await askOnce(`/page/matches/${id}/friend`, { seat: token });
      looking = false;
      if (!deleted || signal.aborted) return true;
      seated.abort();
      const review = el("a", { href: `/review/${id}`, class: "button" }, t("Review"));
      const why = t("Your friend's player was deleted, so this game cannot go on.");
      notice(main, t("This game has ended"), why, review);
      return true;
    });
  };
  fillWindow(main, signal);
  fill(main, el("h1", "unseen", t("The table")), banner);

  socket.onView = async (view) => {
    if (view.players[1].name === null) {
      if (inviting) return;
      inviting = true;
      const { showInvite } = await loaded(import("./invite.js"));
      await showInvite({ main, id, signal }, banner, () => !table && !signal.aborted);
      return;
    }
    if (signal.aborted) return;
    if (!table) {
      table = new Table(id, socket, view, signal);
      main.className = "stage";
      // The sides show it, each the right way up.
      banner.hidden = true;
      fill(main, el("h1", "unseen", t("The table")), table.element, banner);
    }
    table.show(view);
    const friend = view.players[otherSeat(view.seat)];
    // A deleted player leaves a seat with no name, which nobody can come back to.
    if (friend.name === "" && !friend.connected && view.phase !== "over") lookForFriend();
  };
  socket.onStatus = (up) => {
    if (!up) showBanner(socket.trouble || t("Connection lost. Trying again…"));
    else if (replaced && socket.inDoubt)
      showBanner(t("Your last move may not have arrived."), true);
    else showBanner("");
    replaced &&= !up;
  };
  socket.onLost = () => {
    replaced = true;
    table?.connectionLost();
  };
  socket.onRefused = ({ code, message }) => {
    const again = button(
      "button primary",
      () => go(here().pathname, { replace: true }),
      t("Play here"),
    );
    if (["replaced", "bad_token", "unknown_match"].includes(code)) {
      seated.abort();
      const moved = code === "replaced";
      notice(main, moved ? t("Open elsewhere") : t("No game here"), message, moved && again);
      // A new device key cancels a player's token, though the seat may still be theirs.
      if (code === "bad_token") lookForSeat().catch(console.error);
    } else if (["storage", "too_fast"].includes(code) || socket.lastMove === "pause") {
      showBanner(message, true);
    }
    table?.refused(code, message);
  };
}
