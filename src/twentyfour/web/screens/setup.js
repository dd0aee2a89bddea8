// Choosing a game. The last choice for each kind of opponent is remembered.

import { el, fill, loadStyle, notice, page } from "../lib/dom.js";
import { form, segments, select, textField, toggle } from "../lib/fields.js";
import { go } from "../lib/navigation.js";
import { saveGame } from "../lib/saved-games.js";
import { ask } from "../lib/server.js";
import { recall, remember } from "../lib/storage.js";
/** @import {Visit} from "../types.js" */
/** @import {Offer} from "../wire.js" */
/** @import {Choice} from "../lib/fields.js" */
import { language, t, tn } from "../lib/text.js";

/** @typedef {Record<string, string>} Chosen the form's fields, by name */

/** By opponent: the title, and what the two seats are called. @type {Record<string, string[]>} */
const KINDS = {
  computer: [t("Play the computer"), t("You"), t("Computer")],
  "same-screen": [t("Two on this screen"), t("Gold"), t("Blue")],
  friend: [t("Invite a friend"), t("You"), t("Your friend")],
};
const FIRST_HEAD_START = 5;

/** @param {Offer} offer @returns {Chosen} */
const firstChoices = ({ defaults }) => ({
  cards_each: String(defaults.cards_each),
  face_cards: defaults.face_cards ? "on" : "",
  level: defaults.level,
  pace: defaults.pace[0],
  gentle: defaults.gentle ?? "",
  keep_close: defaults.keep_close ? "on" : "",
  seconds: String(FIRST_HEAD_START),
  name: "",
  other: "",
});

/** @param {Offer} offer @param {Chosen} chosen */
const mostCardsEach = (offer, chosen) =>
  chosen.face_cards ? offer.most_cards_each_with_face_cards : offer.most_cards_each;

/** @param {Visit} visit */
export async function show({ main, id: opponent }) {
  if (!Object.hasOwn(KINDS, opponent))
    return notice(main, t("No such game"), t("Pick one at the start."));
  /** @type {[Offer, unknown]} */
  const [offer] = await Promise.all([ask("/page/options"), loadStyle("styles/forms.css")]);
  /** @type {Chosen} */
  let chosen = { ...firstChoices(offer), ...recall(`setup.${opponent}`) };
  const [basics, extras] = [el("div", "stack"), el("div", "stack")];
  const draw = () => {
    fill(basics, ...basicFields(offer, opponent, chosen));
    fill(extras, ...extraFields(offer, opponent, chosen));
  };
  const start = async () => {
    const ticket = await ask("/api/v1/matches", request(opponent, chosen));
    saveGame({ id: ticket.id, token: ticket.token });
    go(`/game/${ticket.id}`, { replace: true });
  };
  const changed = ["face_cards", "head_start", "gentle", "other_pace"].some((name) => chosen[name]);
  const more = el("details", { open: changed }, el("summary", {}, t("More options")), extras);
  const fields = form(opponent === "friend" ? t("Get the invite") : t("Deal"), start, basics, more);
  fields.addEventListener("input", (event) => {
    const { name, type, value, checked } = /** @type {HTMLInputElement} */ (event.target);
    const wasWhole = Number(chosen.cards_each) === mostCardsEach(offer, chosen);
    const key = name === "exactly" ? "cards_each" : name;
    chosen = { ...chosen, [key]: type === "checkbox" && !checked ? "" : value };
    if (
      name === "face_cards" &&
      (wasWhole || Number(chosen.cards_each) > mostCardsEach(offer, chosen))
    ) {
      chosen.cards_each = String(mostCardsEach(offer, chosen));
    }
    remember(`setup.${opponent}`, chosen);
    if (type === "text") return fill(extras, ...extraFields(offer, opponent, chosen));
    // One choice changes the wording of others, so draw them all again and keep the focus.
    draw();
    const same = `[name="${name}"]${type === "radio" ? ":checked" : ""}`;
    /** @type {HTMLElement} */ (fields.querySelector(same)).focus();
  });
  draw();
  page(main, KINDS[opponent][0], fields);
}

/** @param {Offer} offer @param {string} opponent @param {Chosen} chosen */
function basicFields(offer, opponent, chosen) {
  /** @type {Choice[]} */
  const lengths = offer.lengths.map(({ value, label }) => {
    const each = value ?? mostCardsEach(offer, chosen);
    // Between equals the piles make a fair random walk, two cards a step.
    const rounds = tn("about {count} round", "about {count} rounds", (each / 2) ** 2);
    return [each, label, [tn("{count} card each", "{count} cards each", each), rounds].join("\n")];
  });
  /** @type {Choice[]} */
  const levels = offer.levels.map(({ value, label }) => [value, label]);
  const close = chosen.keep_close
    ? t("Close games run long: try a short one. For a beginner, add gentle deals.")
    : t("Gives the slower player a head start, round by round.");
  return [
    opponent === "friend" && textField("name", t("Your name"), chosen.name, t("Optional")),
    opponent === "same-screen" && textField("name", t("Gold's name"), chosen.name, t("Optional")),
    opponent === "same-screen" && textField("other", t("Blue's name"), chosen.other, t("Optional")),
    segments("cards_each", t("Length"), lengths, chosen.cards_each),
    opponent === "computer" && segments("level", t("Opponent"), levels, chosen.level),
    opponent === "computer" && el("small", "hint", aboutLevel(offer, chosen)),
    segments("pace", t("Pace: time to answer after a slap"), paces(offer, opponent), chosen.pace),
    toggle("keep_close", t("Keep it close"), close, Boolean(chosen.keep_close)),
  ];
}

/** @param {Offer} offer @param {Chosen} chosen */
function aboutLevel({ levels, paces }, chosen) {
  const { about, suggested_pace } = levels.find(({ value }) => value === chosen.level) ?? levels[0];
  const { label } = paces.find(({ value }) => value === suggested_pace) ?? paces[0];
  return t("{about}. Suggested pace: {pace}.", {
    about,
    pace: label.toLocaleLowerCase(language()),
  });
}

/** @param {Offer} offer @param {string} opponent @param {Chosen} chosen */
function extraFields(offer, opponent, chosen) {
  const [, ...seats] = KINDS[opponent];
  const first = (opponent === "same-screen" && chosen.name) || seats[0];
  const second = chosen.other || seats[1];
  /** @type {Choice[]} */
  const counts = [];
  for (let each = offer.fewest_cards_each; each <= mostCardsEach(offer, chosen); each += 2) {
    counts.push([each, tn("{count} card", "{count} cards", each)]);
  }
  /** @type {Choice[]} */
  const ownPace = [["", t("The same")], ...paces(offer, opponent)];
  const whosePace =
    opponent === "friend" ? t("Your friend's pace") : t("{name}'s pace", { name: second });
  /** @type {Choice[]} */
  const leaders = [
    ["", t("Nobody")],
    [0, first],
    [1, second],
  ];
  /** @type {Choice[]} */
  const seconds = Array.from({ length: offer.longest_head_start }, (_, at) => [
    at + 1,
    t("{seconds} s each deal", { seconds: at + 1 }),
  ]);
  /** @type {Choice[]} */
  const gentle = offer.gentle.map(({ value, label }) => [value ?? "", label]);
  return [
    select("head_start", t("Head start"), leaders, chosen.head_start),
    chosen.head_start && select("seconds", t("How long"), seconds, chosen.seconds),
    opponent !== "computer" && select("other_pace", whosePace, ownPace, chosen.other_pace),
    select("gentle", t("Gentle deals"), gentle, chosen.gentle),
    el("small", "hint", t("Gentle deals skip hands that are impossible or too hard.")),
    select("exactly", t("Cards each"), counts, chosen.cards_each),
    toggle(
      "face_cards",
      t("Face cards"),
      t("J, Q and K count 11, 12 and 13."),
      !!chosen.face_cards,
    ),
  ];
}

/** A remote friend needs a clock. @param {Offer} offer @param {string} opponent @returns {Choice[]} */
const paces = (offer, opponent) =>
  offer.paces
    .filter(({ seconds }) => seconds !== null || opponent !== "friend")
    .map(({ value, label, seconds }) => [
      value,
      label,
      seconds === null ? t("no clock") : t("{seconds} s", { seconds }),
    ]);

/** @param {string} opponent @param {Chosen} chosen */
function request(opponent, chosen) {
  const seconds = Number(chosen.seconds);
  return {
    opponent,
    name: chosen.name,
    other_name: chosen.other,
    cards_each: Number(chosen.cards_each),
    face_cards: Boolean(chosen.face_cards),
    level: chosen.level,
    pace: [chosen.pace, chosen.other_pace || chosen.pace],
    head_start: ["0", "1"].map((seat) => (chosen.head_start === seat ? seconds : 0)),
    gentle: chosen.gentle || null,
    keep_close: Boolean(chosen.keep_close),
  };
}
