// Entering a card, a player's or a teacher's. A key never goes into an address, since the browser's
// history would keep it. A card's link may, because it opens nothing without the end of the key.

import { keepKeyCard } from "../classroom/teacher/keys.js";
import { here, showAddress } from "../lib/address.js";
import { askAsDevice, Refusal } from "../lib/application.js";
import { choosePlayer } from "../lib/device.js";
import { AS_TYPED, el, focusHeading, loadStyle, messageOf, page } from "../lib/dom.js";
import { form } from "../lib/fields.js";
import { go } from "../lib/navigation.js";
import { t } from "../lib/text.js";
import { drawKey } from "./printed-key.js";

const KEY_LENGTH = 16;

/** What a key card's link has after its #, if this is one. @param {string} text */
const linkIn = (text) => /(?:^|#)([0-9a-f]{20})$/.exec(text.trim().toLowerCase())?.[1];

/** Enter a key, and say where to go next. A link leads to the screen that asks for the rest.
 * @param {string} typed @param {string} [link] that was followed before typing */
export async function pathForKeyCard(typed, link) {
  const game = here().searchParams.get("game");
  const forGame = game ? `game=${encodeURIComponent(game)}` : "";
  if (linkIn(typed)) return `/card?${forGame}#${linkIn(typed)}`;
  const { player, class_id } = await askAsDevice("/page/cards/enter", { key: typed, link });
  if (!class_id) {
    choosePlayer(player ?? null);
    return `/card?welcome${forGame && `&${forGame}`}`;
  }
  const key = typed.replace(/.*#|[^A-Z0-9]/gi, "");
  keepKeyCard(class_id, { cardSeen: true, ...(key.length === KEY_LENGTH && { key }) });
  return `/teach/${class_id}`;
}

/** The screen that asks for a key or, if a key card was scanned, for the end of it.
 * @param {HTMLElement} main @param {string} title @param {string} action @param {string} [hint] */
export async function showKeyCardEntry(main, title, action, hint) {
  await Promise.all(["styles/forms.css", "players/printed-key.css"].map(loadStyle));
  const link = linkIn(here().hash);
  // A key card from version 2 has the whole key in its link.
  const oldKey = link ? "" : here().hash.slice(1);
  if (oldKey) showAddress(here().pathname + here().search);

  /** @param {string} value @param {string} [problem] */
  function askForKey(value, problem = "") {
    const input = keyField(t("Key"), value);
    const lead = t("Type the key on your card, or scan its square with the camera.");
    const fields = form(action, () => enter(input.value), el("p", "lead", lead), input);
    fields.querySelector(".problem")?.append(problem);
    page(main, title, fields, hint && el("p", "hint", hint));
    focusHeading(main);
  }

  async function askForEnding() {
    const lead = t("Type the four letters and numbers in the box on your card.");
    const [input, example] = [keyField(lead, ""), await drawKey("••••-••••-••••-????")];
    example.setAttribute("aria-hidden", "true");
    const send = () =>
      enter(input.value, link).catch((error) => {
        const code = error instanceof Refusal && error.code;
        if (code === "link_shut") return askForKey("", error.message);
        // Clear the field, or each further press would use up another try.
        if (code === "wrong_ending") input.value = "";
        input.focus();
        throw error;
      });
    page(main, title, form(action, send, el("p", "lead", lead), example, input));
  }

  if (link) await askForEnding();
  else if (oldKey) await enter(oldKey).catch((error) => askForKey(oldKey, messageOf(error)));
  else askForKey("");
}

/** @param {string} typed @param {string} [link] */
const enter = async (typed, link) => go(await pathForKeyCard(typed, link), { replace: true });

/** @param {string} label @param {string} value */
const keyField = (label, value) =>
  el("input", {
    ...AS_TYPED,
    class: "key-field",
    value,
    autocapitalize: "characters",
    autofocus: true,
    "aria-label": label,
  });
