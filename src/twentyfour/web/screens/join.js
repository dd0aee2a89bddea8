// A match with no token at hand: the seat of one of this device's players, or else an invite.
// Only pressing the button takes a free seat.

import { drawHand, withSuits } from "../cards/card.js";
import { ask, askAsDevice, Refusal } from "../lib/application.js";
import { choosePlayer } from "../lib/device.js";
import { el, notice, page } from "../lib/dom.js";
import { form } from "../lib/fields.js";
import { languageButton } from "../lib/languages.js";
import { isolated } from "../lib/names.js";
import { go } from "../lib/navigation.js";
import { askHome, findSeat, newSeats } from "../lib/own-games.js";
/** @import {Visit} from "../types.js" */
import { t } from "../lib/text.js";
import { loadPlayerStyles } from "../players/dialog.js";
import { drawElsewhere } from "../players/elsewhere.js";
import { ownSeat, seatRequest } from "../players/seating.js";

/** @param {Visit} visit @param {string} [refused] a token that did not open it */
export async function showJoin({ main, id, signal }, refused) {
  const sitDown = () => signal.aborted || go(`/game/${id}`, { replace: true });
  let invite;
  try {
    const token = await findSeat(id);
    if (token && token !== refused) return sitDown();
    invite = await ask(`/page/matches/${id}/invite`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const help = error.code === "unknown_match" ? [] : drawElsewhere(id);
    return notice(main, t("No seat here"), error.message, ...help);
  }
  const [home] = await Promise.all([askHome(), loadPlayerStyles()]);
  const seat = ownSeat(home);
  const join = async () => {
    const { token, player } = await askAsDevice(`/page/matches/${id}/join`, seatRequest([seat]));
    choosePlayer(player);
    newSeats.set(id, token);
    sitDown();
  };
  const heading = invite.name
    ? t("{name} wants to play Twenty-Four.", { name: isolated(invite.name) })
    : t("A friend wants to play Twenty-Four.");
  const rules = t(
    "Four cards turn up. Slap first and make 24 from them, and the other player takes the cards. You start with {cards} each; whoever runs out wins.",
    { cards: invite.cards_each },
  );
  page(
    main,
    t("You are invited"),
    drawHand(withSuits([10, 1, 8, 7])),
    el("h2", {}, heading),
    el("p", "lead", rules),
    ...invite.terms.map((term) => el("p", "term", term)),
    form(t("Join"), join, seat.element),
  );
  main.firstElementChild?.append(languageButton());
}
