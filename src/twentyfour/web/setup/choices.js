// The setup's choices: their first values, the address that carries them, and the request.

/** @import {Offer, OpenRequest, Options} from "../wire.js" */
import { here, showAddress } from "../lib/address.js";
import { bySeat } from "../lib/seats.js";
import { t } from "../lib/text.js";

/** @typedef {Record<string, string>} Chosen the form's fields, by name */

const FIRST_HEAD_START = 5;
/** The pace that follows each player's speed. */
export const BY_SPEED = "auto";

/** @param {number} first @param {number} last */
export const range = (first, last, step = 1) =>
  Array.from({ length: (last - first) / step + 1 }, (_, at) => first + at * step);

/** @param {Offer} offer @param {Chosen} chosen */
export const mostCardsEach = (offer, chosen) =>
  chosen.face_cards ? offer.most_cards_each_with_face_cards : offer.most_cards_each;

/** `opponent` is the kind of game that the address names.
 * @param {Offer} offer @param {string} opponent @param {Chosen} chosen
 * @returns {Options["occupants"]} */
export function occupantsFor(offer, opponent, chosen) {
  if (opponent === "computer") return ["here", levelOf(offer, chosen).value];
  return ["here", opponent === "friend" ? "remote" : "here"];
}

/** A remote friend needs a clock. @param {Offer} offer @param {string} opponent */
export const pacesFor = (offer, opponent) =>
  offer.paces.filter(({ seconds }) => seconds !== null || opponent !== "friend");

/** @param {Offer} offer @param {Chosen} chosen */
export const levelOf = ({ levels }, chosen) =>
  levels.find(({ value }) => value === chosen.level) ?? levels[0];

/** The animal's own. An even game chooses them itself.
 * @param {Offer} offer @param {string} opponent @param {Chosen} chosen */
export const usualDeals = (offer, opponent, chosen) =>
  (opponent === "computer" && !chosen.even && levelOf(offer, chosen).game.gentle) || "";

/** The classic game, which a choice that is left out falls back on. @param {Offer} offer */
export const classicChoices = ({ classic }) => ({
  minutes: "",
  cards_each: String(classic.cards_each),
  level: String(classic.occupants[1]),
  pace: BY_SPEED,
  gentle: "",
  face_cards: "",
  even: "",
  keep_close: "",
  head_start: "",
  seconds: String(FIRST_HEAD_START),
  other_pace: "",
});

/** @param {Offer} offer @param {string} opponent @param {Chosen} chosen as far as it is known
 * @returns {Record<string, (string | number | null)[]>} face cards come first, since they set the most cards */
function allowedValues(offer, opponent, chosen) {
  const paces = [BY_SPEED, ...pacesFor(offer, opponent).map(({ value }) => value)];
  return {
    face_cards: ["", "on"],
    minutes: ["", ...range(1, offer.most_minutes)],
    cards_each: range(offer.fewest_cards_each, mostCardsEach(offer, chosen), 2),
    level: offer.levels.map(({ value }) => value),
    pace: paces,
    gentle: offer.gentle.map(({ value }) => value),
    even: ["", "on"],
    keep_close: ["", "on"],
    head_start: ["", 0, 1],
    seconds: range(1, offer.longest_head_start),
    other_pace: opponent === "computer" ? [""] : ["", ...paces],
  };
}

/** What the address asks for, and a sentence for each value that cannot be had.
 * Null if it names no choice. @param {Offer} offer @param {string} opponent */
export function readAddress(offer, opponent) {
  const query = here().searchParams;
  /** @type {Chosen} */
  const chosen = classicChoices(offer);
  const names = Object.keys(allowedValues(offer, opponent, chosen)).filter((name) =>
    query.has(name),
  );
  const problems = [];
  for (const name of names) {
    const value = `${query.get(name)}`.trim().toLowerCase();
    const allowed = allowedValues(offer, opponent, chosen)[name];
    if (allowed.some((each) => `${each ?? ""}` === value)) chosen[name] = value;
    else problems.push(notOnOffer(`${name}=${value.slice(0, 20)}`));
  }
  return names.length ? { chosen, problems } : null;
}

/** @param {string} choice */
const notOnOffer = (choice) =>
  t("The link asks for *{choice}*, which is not on offer. Check the choices below.", {
    choice: choice.replaceAll("*", "∗"),
  });

/** Names stay out of it, since an address is sent around.
 * @param {Offer} offer @param {Chosen} chosen */
export function writeAddress(offer, chosen) {
  const query = new URLSearchParams();
  for (const [name, usual] of Object.entries(classicChoices(offer))) {
    if (chosen[name] !== usual || name === "cards_each") query.set(name, chosen[name]);
  }
  showAddress(`?${query}`);
}

/** The choices after one field has changed, with those that follow it.
 * @param {Offer} offer @param {string} opponent @param {Chosen} before
 * @param {string} name @param {string} value */
export function choose(offer, opponent, before, name, value) {
  const chosen = { ...before, [name]: value };
  const [each, most] = [Number(before.cards_each), mostCardsEach(offer, chosen)];
  const wasWhole = each === mostCardsEach(offer, before);
  if (name === "face_cards" && (wasWhole || each > most)) chosen.cards_each = `${most}`;
  if (name === "even") {
    // The switch starts afresh. Details that are chosen after it are kept to.
    const { pace, other_pace, keep_close, head_start } = classicChoices(offer);
    const gentle = usualDeals(offer, opponent, chosen);
    Object.assign(chosen, { pace, other_pace, keep_close, head_start, gentle });
    if (value) chosen.cards_each = `${most}`;
  }
  // Gentle deals follow the animal, unless the player has chosen them.
  if (name === "level" && before.gentle === usualDeals(offer, opponent, before)) {
    chosen.gentle = usualDeals(offer, opponent, chosen);
  }
  return settled(offer, chosen);
}

/** An even game has a time limit, and sets the head start itself.
 * @param {Offer} offer @param {Chosen} chosen @returns {Chosen} */
export function settled(offer, chosen) {
  if (!chosen.even) return chosen;
  const minutes = chosen.minutes || `${levelOf(offer, chosen).game.minutes}`;
  return { ...chosen, minutes, head_start: "", keep_close: "" };
}

/** @param {Offer} offer @param {string} opponent @param {Chosen} chosen @returns {OpenRequest["options"]} */
export function request(offer, opponent, chosen) {
  const paces = [chosen.pace, chosen.other_pace || chosen.pace];
  /** @param {number} seat */
  const paceOf = (seat) => offer.paces.find(({ value }) => value === paces[seat])?.value;
  return {
    occupants: occupantsFor(offer, opponent, chosen),
    minutes: Number(chosen.minutes) || null,
    cards_each: Number(chosen.cards_each),
    face_cards: Boolean(chosen.face_cards),
    pace: bySeat((seat) => paceOf(seat) ?? offer.classic.pace[0]),
    pace_by_speed: bySeat((seat) => paces[seat] === BY_SPEED),
    head_start: bySeat((seat) => (chosen.head_start === `${seat}` ? Number(chosen.seconds) : 0)),
    gentle: offer.gentle.find(({ value }) => value === chosen.gentle)?.value ?? null,
    keep_close: Boolean(chosen.keep_close),
    even: Boolean(chosen.even),
  };
}
