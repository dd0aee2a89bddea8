// The games and cups that can be carried on.

/** @import {HomeReply, ListedGame, Offer} from "../wire.js" */
import { face } from "../faces/face.js";
import { askOnceAsDevice } from "../lib/application.js";
import { el, fill, setText } from "../lib/dom.js";
import { dateOf, dotted } from "../lib/format.js";
import { repeatUntil } from "../lib/repeat.js";
import { otherSeat } from "../lib/seats.js";
import { t, tn } from "../lib/text.js";
import { removeButton, whoPlays } from "../review/listed.js";

const SHOWN = 2;

/** @param {HomeReply} home @param {Offer} offer @param {HTMLElement[]} cups their rows
 * @param {AbortSignal} signal */
export function carryOn(home, offer, cups, signal) {
  const rows = home.games.map((game) => drawUnfinished(game, offer));
  // So that the latest cup and the latest game both show.
  const elements = [...cups.slice(0, 1), ...rows.map((row) => row.element), ...cups.slice(1)];
  const more = el(
    "summary",
    "button plain",
    tn("{count} more", "{count} more", elements.length - SHOWN),
  );
  for (const row of rows) row.follow(home);
  // An answer that was under way goes on without the player, and may even end the game.
  if (home.moving.length) {
    repeatUntil(signal, async () => {
      const now = await askOnceAsDevice("/page/home", { player: home.player });
      for (const row of rows) row.follow(now);
      return !now.moving.length;
    });
  }
  return el(
    "section",
    "stack",
    el("h2", {}, t("Carry on")),
    ...elements.slice(0, SHOWN),
    elements.length > SHOWN &&
      el("details", {}, more, el("div", "stack", ...elements.slice(SHOWN))),
  );
}

/** @param {ListedGame} game @param {Offer} offer */
function drawUnfinished(game, { levels }) {
  const { id } = game;
  const inviting = game.players.includes(null);
  const label = inviting ? t("Your invite") : whoPlays(game);
  const question = inviting
    ? t("Withdraw this invite? Its link and code will stop working.")
    : t("Take this game off your list, on every device?");
  const name = t("Remove {game}", { game: label });
  const remove = removeButton(game, name, question, () => element.remove());
  const animal = levels.find(({ value }) => game.occupants.includes(value));
  const looks = animal ? animal.face : game.faces[otherSeat(game.seat)];
  const [stage, when] = [el("small"), el("small")];
  const link = el("a", { href: `/game/${id}`, class: "button" });
  fill(link, looks && face(looks), el("span", {}, label, stage, when));
  const element = el("div", "unfinished", link, remove);
  /** @param {HomeReply} home */
  const follow = ({ games, moving }) => {
    const now = games.find((each) => each.id === id);
    const answering = moving.some((each) => each.id === id && each.answering);
    setText(stage, now ? stageOf(now, answering) : t("This game is over. See how it ended."));
    const time = /** @type {const} */ ({ hour: "numeric", minute: "2-digit" });
    setText(when, dateOf((now ?? game).at, { day: "numeric", month: "short", ...time }));
  };
  return { element, follow };
}

/** @param {ListedGame} game @param {boolean} answering */
function stageOf({ round, cards: [own, other], players }, answering) {
  if (!round) return players.includes(null) ? t("Nobody has joined yet") : t("Not started");
  const piles = t("Round {round} · {own} to {other} cards", { round, own, other });
  return dotted(piles, answering && t("an answer is under way"));
}
