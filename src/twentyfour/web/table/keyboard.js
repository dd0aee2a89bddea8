// Playing by keyboard, and telling a real slap from a held or mashed one.

/** @import {Table} from "./table.js" */
import { DOUBLE_MS, goesByTab } from "../lib/press.js";
import { placesOf } from "../lib/seats.js";
import { t } from "../lib/text.js";

/** By seat. No answer starts with a slap key, and the two are far apart on QWERTY, QWERTZ and AZERTY. */
export const SHARED_KEYS = [
  { slap: "W", stuck: "S" },
  { slap: "P", stuck: "L" },
];
export const OWN_KEYS = { slap: "Space", stuck: "S" };

/** For this long after a slap, the other player's keys count as pressed before it, not as typing. */
const CROSSING_MS = 1000;
/** A key that was kept out of the answer goes in after all if the next makes one of these, as in
 * "plus", "six" and "what". Not "PA": that is also a late slap, and then an ace. */
const WORD_STARTS = ["LE", "LU", "PL", "PO", "PR", "SE", "SI", "SO", "SU", "WE", "WH"];
/** And it comes out again if the word turns out to be a number without it. */
const STRAY_INITIAL = /(?:^|[^a-z])[lpsw](eight|eleven|one|ocho|once|uno)$/i;

/** @param {string} key */
export const pressHint = (key) => (key === "Space" ? t("press Space") : t("press {key}", { key }));

/** The key's name as we print it, whatever Caps Lock, Shift or the layout make of it.
 * @param {KeyboardEvent} event */
function keyName({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  // Other alphabets, input methods and AZERTY's digits go by where the key is.
  return (
    /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1] ?? (key === " " || code === "Space" ? "Space" : key)
  );
}

/** Only the first press of a quick run counts, so mashing before the deal fails. */
export class Mashing {
  #pressedAt = Number.NEGATIVE_INFINITY;

  /** @param {Event} event @returns {boolean} whether this press only carries on a run */
  continues(event) {
    const quick = event.timeStamp - this.#pressedAt < DOUBLE_MS;
    this.#pressedAt = event.timeStamp;
    return quick || (event instanceof KeyboardEvent && event.repeat);
  }
}

/** @param {Table} table @param {AbortSignal} signal */
export function listenForKeys(table, signal) {
  const keyboard = new Keyboard(table);
  // Capturing, so that a slap key is stopped before the entry can take it for typing.
  addEventListener("keydown", (event) => keyboard.press(event), { signal, capture: true });
}

class Keyboard {
  /** When a key was last pressed with nobody writing. */
  #openAt = -Infinity;
  /** The card keys of a player who was picking a card when the other slapped. @type {string[]} */
  #picks = [];
  /** The last key, if it was taken for a late slap or for being stuck. */
  #initial = "";
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const table = this.#table;
    if (table.menuIsOpen || event.ctrlKey || event.metaKey || event.altKey || event.isComposing)
      return;
    const name = keyName(event);
    const { writer, picking } = table.moves;
    const slapSide = table.own.find((side) => side.keys.slap === name);
    const stuckSide = table.own.find((side) => side.keys.stuck === name);
    if (writer === null) {
      this.#openAt = event.timeStamp;
      this.#picks = [...picking].filter((seat) => seat !== slapSide?.seat).flatMap(pickKeys);
    }
    const justSlapped = table.own.length > 1 && event.timeStamp - this.#openAt < CROSSING_MS;
    if (table.entry.active && WORD_STARTS.includes(this.#initial + name)) {
      table.entry.type(this.#initial.toLowerCase());
      this.#picks = [];
    }
    this.#initial = "";
    const number = table.entry.active && STRAY_INITIAL.exec(table.entry.text + name)?.[1];
    // Its last letter has yet to reach the field.
    if (number) table.entry.erase(number.length);
    if (slapSide) {
      if (!event.repeat && this.#hasOtherWork(name, justSlapped)) return;
      if (!justSlapped || (table.entry.active && table.entry.text)) this.#initial = name;
      drop(event);
      slapSide.pressMain(event);
    } else if (event.repeat && (name === "Enter" || writer === null)) {
      if (name === "Enter") event.preventDefault();
    } else if (name === "Escape") {
      event.preventDefault();
      if (picking.size) picking.clear();
      else table.openMenu();
      table.changed();
    } else if (writer === null) {
      if (stuckSide) stuckSide.pressStuck();
      else if (/^[1-4]$/.test(name) && picking.size) table.takeBack(Number(name) - 1);
    } else if (
      justSlapped &&
      (stuckSide ? stuckSide.seat !== writer && !this.#isInWord : this.#picks.includes(name))
    ) {
      drop(event);
      this.#initial = name;
      this.#picks = stuckSide ? pickKeys(stuckSide.seat) : [];
      if (stuckSide) this.#openAt = event.timeStamp;
    }
  }

  get #isInWord() {
    const { entry } = this.#table;
    return entry.active && /\p{L}$/u.test(entry.text);
  }

  /** Whether a slap key is part of an answer, or presses the focused button.
   * @param {string} name @param {boolean} justSlapped */
  #hasOtherWork(name, justSlapped) {
    const { entry, moves } = this.#table;
    // As in "two" or "3 plus": anywhere else it is a late slap.
    if (name !== "Space")
      return this.#isInWord || (entry.active && !justSlapped && entry.text.endsWith(" "));
    const onButton = document.activeElement?.matches("button:not([aria-disabled=true])");
    if (entry.active) return entry.text || onButton;
    if (moves.view.phase === "over") return onButton;
    return onButton && goesByTab() && !document.activeElement?.matches(".main");
  }
}

/** @param {number} seat */
const pickKeys = (seat) => placesOf(seat).map((place) => `${place + 1}`);

/** Keep a key out of the answer. @param {KeyboardEvent} event */
function drop(event) {
  event.preventDefault();
  // An input method ignores preventDefault, so take its field away. The next key focuses it again.
  if (event.keyCode === 229 && event.target instanceof HTMLElement) event.target.blur();
}
