// A sheet has two addresses. The teacher's link gives its key. The pupils' one holds only what is
// on their paper, and it is always the one in the address bar, since a browser may print that.

/** @import {Heading, Printed} from "./pages.js" */
import { showAddress } from "../lib/address.js";
import { recall, remember } from "../lib/storage.js";

/** A hand is four cards from 1 to d, which is 13, and a letter for its tier. */
const HANDS = /^[1-9a-d]{4}[emthx](-[1-9a-d]{4}[emthx])*$/;
const LETTERS = { easy: "e", medium: "m", tricky: "t", hard: "h", expert: "x" };
const TIERS = Object.fromEntries(Object.entries(LETTERS).map(([tier, letter]) => [letter, tier]));

/** @param {Printed[]} questions */
const handsOf = (questions) =>
  questions
    .map(({ cards, tier }) => cards.map((card) => card.toString(16)).join("") + LETTERS[tier])
    .join("-");

/** Show the pupils' address. In this browser it still opens the teacher's link.
 * @param {Printed[]} questions @param {Heading} heading @param {URLSearchParams} link */
export function showPupilsAddress(questions, { whole, example }, link) {
  // `whole` comes last, so that an address which is cut short cannot be read.
  const query = new URLSearchParams({
    ...(example && { shows: example.idea }),
    sheet: handsOf(questions),
    whole: whole ? "yes" : "no",
  });
  remember(`worksheet.${query}`, `${link}`);
  // The history entry outlives a reload even where storage is blocked.
  showAddress(`?${query}`, { link: `${link}` });
}

/** The teacher's link to the sheet at this address, if this browser has opened it.
 * @param {URLSearchParams} address */
export function ownLink(address) {
  const link = history.state?.link ?? recall(`worksheet.${address}`);
  return link ? new URLSearchParams(link) : null;
}

/** @param {URLSearchParams} address
 * @returns {{questions: Printed[], whole: boolean} | null} null if it was cut short or changed */
export function readPupilsAddress(address) {
  const [hands, whole] = [address.get("sheet") ?? "", address.get("whole")];
  if (!HANDS.test(hands) || (whole !== "yes" && whole !== "no")) return null;
  const questions = hands.split("-").map((hand) => ({
    cards: [...hand.slice(0, 4)].map((card) => Number.parseInt(card, 16)),
    tier: /** @type {Printed["tier"]} */ (TIERS[hand[4]]),
  }));
  return { questions, whole: whole === "yes" };
}

/** Six digits, which are printed as the sheet's number, and letters, which are not. */
export function newSeed() {
  const random = [...crypto.getRandomValues(new Uint32Array(7))];
  const letters = random.slice(1).map((each) => String.fromCharCode(97 + (each % 26)));
  return `${100_000 + (random[0] % 900_000)}${letters.join("")}`;
}

/** What is printed on a sheet and on its key, to pair them.
 * @param {Printed[]} questions @param {string | null} seed none for a link that names its hands */
export function sheetNumber(questions, seed) {
  if (seed) return seed.replace(/^(\d{6})[a-z]{6}$/, "$1");
  const cards = questions.flatMap((question) => question.cards);
  return `${100_000 + cards.reduce((sum, card) => (sum * 31 + card) % 899_981, 0)}`;
}
