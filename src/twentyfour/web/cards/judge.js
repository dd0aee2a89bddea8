// Asking the server's checker about an entry. The page itself reads only plain steps.

import { ask, askOnce } from "../lib/application.js";
/** @import {Card} from "../types.js" */
/** @import {CheckReply} from "../wire.js" */
/** @import {Entry} from "./entry.js" */
import { messageOf } from "../lib/dom.js";

/** @param {Card[]} cards @param {string} text */
const question = (cards, text) => ({
  cards: cards.map((card) => card.value),
  text: text.slice(0, 1000),
});

/**
 * Judge an answer away from a match.
 * If it is not right, the entry shows why,
 * and the player can correct or undo it.
 * @param {Entry} entry @param {Card[]} cards @param {string} text
 * @returns {Promise<CheckReply | null>} null if the server could not be asked. Its `text` is the
 * one to go by when asking which way the answer is.
 */
export async function judge(entry, cards, text) {
  const { sum, text: written } = entry;
  try {
    const verdict = await ask("/page/check", question(cards, text));
    // On a slow link, a slip may have been undone before its verdict comes.
    const undone = entry.text !== written && written.startsWith(entry.text);
    if (verdict.unfinished) entry.nextLine();
    else if (verdict.outcome !== "correct" && !undone) entry.say(verdict.message);
    return { ...verdict, text: sum ?? verdict.text };
  } catch (error) {
    entry.say(messageOf(error));
    return null;
  }
}

/** The steps of an unfinished answer. None if one is false, or the request fails.
 * @param {Card[]} cards @param {string} text @returns {Promise<string[]>} */
export const stepsIn = (cards, text) =>
  askOnce("/page/check", question(cards, text)).then(
    ({ unfinished, steps }) => (unfinished ? steps : []),
    () => [],
  );
