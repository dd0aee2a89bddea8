// The players for a new game: one, or two who share this screen.

/** @import {HomeReply} from "../wire.js" */
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { currentPlayer } from "./chip.js";
import { SeatField } from "./seat-field.js";

/** @param {HomeReply} home */
export function ownSeat(home) {
  const field = new SeatField("name", t("Your name"), t("Who is playing?"), home.players);
  field.seat(currentPlayer(home));
  return field;
}

/** @param {HomeReply} home */
export function sharedSeats(home) {
  const { players } = home;
  const gold = new SeatField("name", t("Gold's name"), t("Who is Gold?"), players);
  const blue = new SeatField("other", t("Blue's name"), t("Who is Blue?"), players);
  const others = players.filter(({ number }) => number !== home.player);
  const usual =
    others.find(({ number }) => number === recall("players.second")) ??
    (others.length === 1 ? others[0] : undefined);
  gold.seat(currentPlayer(home));
  blue.seat(usual);
  // To pick the player who has the other seat is to change places.
  gold.onPicked = ({ number }) => {
    if (blue.player?.number === number) blue.seat(gold.player);
  };
  blue.onPicked = ({ number }) => {
    remember("players.second", number);
    if (gold.player?.number === number) gold.seat(blue.player);
  };
  gold.element.dataset.seat = "0";
  blue.element.dataset.seat = "1";
  return [gold, blue];
}

/** What a request to open or join a match says of them. @param {SeatField[]} seats */
export const seatRequest = ([first, second]) => ({
  ...(first && { player: first.player?.number ?? null, name: first.name }),
  ...(second && { other_player: second.player?.number, other_name: second.name }),
});
