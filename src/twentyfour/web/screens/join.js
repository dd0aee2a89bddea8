// What an invite link opens. Only pressing the button takes the seat.

import { drawHand, withSuits } from "../cards/card.js";
import { el, loadStyle, notice, page } from "../lib/dom.js";
import { form, textField } from "../lib/fields.js";
import { isolated } from "../lib/names.js";
import { go } from "../lib/navigation.js";
import { saveGame } from "../lib/saved-games.js";
import { ask, Refusal } from "../lib/server.js";
import { recall, remember } from "../lib/storage.js";
/** @import {Visit} from "../types.js" */
import { t } from "../lib/text.js";

/** @param {Visit} visit */
export async function show({ main, id }) {
  let invite;
  try {
    [invite] = await Promise.all([
      ask(`/page/matches/${id}/invite`),
      loadStyle("styles/forms.css"),
    ]);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return notice(main, t("No seat here"), error.message);
  }
  /** @param {FormData} data */
  const join = async (data) => {
    const name = data.get("name");
    const { token } = await ask(`/api/v1/matches/${id}/seats`, { name });
    remember("setup.friend", { ...recall("setup.friend"), name });
    saveGame({ id, token });
    go(`/game/${id}`, { replace: true });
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
    form(
      t("Join"),
      join,
      textField("name", t("Your name"), recall("setup.friend")?.name, t("Optional")),
    ),
  );
}
