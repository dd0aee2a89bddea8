// Judging an entry away from a match, by the server's checker.

/** @import {Card} from "../types.js" */
/** @import {CheckReply} from "../wire.js" */
/** @import {Entry} from "./entry.js" */
import { messageOf } from "../lib/dom.js";
import { ask } from "../lib/server.js";

/**
 * Anything short of a right answer is told to the entry, where it can be mended or undone.
 * @param {Entry} entry @param {Card[]} cards @param {string} text
 * @returns {Promise<CheckReply | null>} null if the server could not be asked
 */
export async function judge(entry, cards, text) {
  try {
    const values = cards.map((card) => card.value);
    const verdict = await ask("/page/check", { cards: values, text: text.slice(0, 1000) });
    if (verdict.unfinished) entry.nextLine();
    else if (verdict.outcome !== "correct") entry.say(verdict.message);
    return verdict;
  } catch (error) {
    entry.say(messageOf(error));
    return null;
  }
}
