// The setup's fields, drawn from what is on offer and what is chosen.

/** @import {Offer} from "../wire.js" */
/** @import {Choice} from "../lib/fields.js" */
/** @import {Chosen} from "./choices.js" */
import { face } from "../faces/face.js";
import { el } from "../lib/dom.js";
import { segments, select, toggle } from "../lib/fields.js";
import { dotted } from "../lib/format.js";
import { t, tn } from "../lib/text.js";
import { BY_SPEED, levelOf, mostCardsEach, pacesFor, range } from "./choices.js";

/** @param {Offer} offer @param {string} opponent @param {Chosen} chosen */
export function seatNames({ colours }, opponent, chosen) {
  if (opponent === "same-screen") return [chosen.name || colours[0], chosen.other || colours[1]];
  return [t("You"), opponent === "friend" ? t("Your friend") : t("Computer")];
}

/** @param {Offer} offer @param {string} opponent @param {Chosen} chosen */
export function basicFields(offer, opponent, chosen) {
  /** @type {Choice[]} */
  const limits = offer.time_limits
    .filter(({ value }) => value || !chosen.even)
    .map(({ value, label }) => [value ?? "", label]);
  if (!limits.some(([value]) => `${value}` === chosen.minutes)) {
    limits.unshift([chosen.minutes, inMinutes(Number(chosen.minutes))]);
  }
  const even = t("The slower player gets a head start, so either of you can win.");
  // Against the clock the whole deck is usual, but a smaller pile must never be out of sight.
  const showsCards = !chosen.minutes || Number(chosen.cards_each) < mostCardsEach(offer, chosen);
  return [
    ...(opponent === "computer" ? opponents(offer, chosen) : []),
    segments("minutes", t("Length"), limits, chosen.minutes),
    showsCards && segments("cards_each", t("Cards"), piles(offer, chosen), chosen.cards_each),
    toggle("even", t("Make it even"), even, Boolean(chosen.even)),
  ];
}

/** @param {Offer} offer @param {string} opponent @param {Chosen} chosen */
export function extraFields(offer, opponent, chosen) {
  const [first, second] = seatNames(offer, opponent, chosen);
  /** @type {Choice[]} */
  const counts = offer.card_counts
    .filter(({ value }) => Number(value) <= mostCardsEach(offer, chosen))
    .map(({ value, label, about }) => [`${value}`, dotted(label, !chosen.minutes && about)]);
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
  const leads = range(1, offer.longest_head_start).map((seconds) => [
    seconds,
    t("{seconds}\u00a0s each deal", { seconds }),
  ]);
  const faceCards = t("J, Q and K count 11, 12 and 13.");
  /** @type {Choice[]} */
  const gentle = offer.gentle.map(({ value, label }) => [
    value ?? "",
    !value && chosen.even ? t("Auto") : label,
  ]);
  const close = t("Gives the slower player a head start, round by round.");
  return [
    segments("pace", t("Pace: time to answer after a slap"), paces(offer, opponent), chosen.pace),
    opponent !== "computer" && select("other_pace", whosePace, ownPace, chosen.other_pace),
    select("gentle", t("Gentle deals"), gentle, chosen.gentle),
    el("small", "hint", t("Gentle deals skip hands that are impossible or too hard.")),
    !chosen.even && select("head_start", t("Head start"), leaders, chosen.head_start),
    chosen.head_start && select("seconds", t("How long"), leads, chosen.seconds),
    !chosen.even && toggle("keep_close", t("Keep it close"), close, Boolean(chosen.keep_close)),
    select("exactly", t("Cards each"), counts, chosen.cards_each),
    toggle("face_cards", t("Face cards"), faceCards, Boolean(chosen.face_cards)),
  ];
}

/** @param {number} count */
const inMinutes = (count) => tn("{count} minute", "{count} minutes", count);

/** @param {Offer} offer @param {Chosen} chosen */
function opponents(offer, chosen) {
  /** @type {Choice[]} */
  const levels = offer.levels.map(({ value, name }) => [value, name]);
  const row = segments("level", t("Opponent"), levels, chosen.level);
  row.querySelectorAll("input").forEach((input, at) => {
    const level = offer.levels[at];
    input.after(face(level.face, input.checked ? "pleased" : "calm"));
    input.parentElement?.append(el("span", "unseen", level.label));
  });
  const { label, about } = levelOf(offer, chosen);
  return [row, el("small", "hint", dotted(label, about))];
}

/** The usual sizes of pile, and the one that is chosen, each with how long it plays.
 * @param {Offer} offer @param {Chosen} chosen @returns {Choice[]} */
const piles = (offer, chosen) =>
  offer.card_counts.flatMap(({ value, label, about }) => {
    const usual = offer.lengths.find((it) => value === (it.value ?? mostCardsEach(offer, chosen)));
    const lasts = chosen.minutes ? "" : about;
    if (usual) return [[`${value}`, usual.label, `${label}\n${lasts}`]];
    return `${value}` === chosen.cards_each ? [[`${value}`, label, lasts]] : [];
  });

/** @param {Offer} offer @param {string} opponent @returns {Choice[]} */
function paces(offer, opponent) {
  /** @type {Choice[]} */
  const fixed = pacesFor(offer, opponent).map(({ value, label, seconds }) => [
    value,
    label,
    seconds === null ? t("no clock") : t("{seconds}\u00a0s", { seconds }),
  ]);
  return [[BY_SPEED, t("Auto"), t("by speed")], ...fixed];
}
