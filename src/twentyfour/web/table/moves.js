// What the people at this screen do: turns their presses into commands, and keeps the little that
// the referee has not heard yet.

/** @import {View} from "../types.js" */
/** @import {Entry} from "../cards/entry.js" */
/** @import {Clocks} from "./clocks.js" */
/** @import {Link} from "./link.js" */
import { LONGEST_ANSWER } from "../cards/entry.js";
import { announce } from "../lib/dom.js";

export class Moves {
  /** Seats that have slapped these cards, first first. @type {number[]} */
  slapped = [];
  /** Seats that are choosing a card to take back. @type {Set<number>} */
  picking = new Set();
  /** An answer that the referee has not judged. @type {string | null} */
  #answer = null;
  /** Whether the referee has all that has been written. */
  #told = true;
  #link;
  #entry;
  #clocks;

  /** @param {Link} link @param {Entry} entry @param {Clocks} clocks @param {View} view */
  constructor(link, entry, clocks, view) {
    this.#link = link;
    this.#entry = entry;
    this.#clocks = clocks;
    this.view = view;
    this.seats = view.options.opponent === "same-screen" ? [0, 1] : [view.seat];
    entry.onChange = () => this.#tell();
    entry.onAnswer = (text) => {
      this.#answer = text;
      this.#tell();
    };
  }

  /** Who is writing, or will be unless the referee heard a quicker slap. */
  get writer() {
    return this.view.answering ?? this.slapped[0] ?? null;
  }

  /** @param {View} view */
  follow(view) {
    const entry = this.#entry;
    if (view.deal !== this.view.deal || view.table.length < 4) {
      this.slapped = [];
      this.picking.clear();
      entry.end();
    }
    this.view = view;
    if (view.answering !== null) this.picking.clear();
    if (this.writer === null || !this.seats.includes(this.writer)) {
      entry.end();
      this.#answer = null;
    } else if (!entry.active) {
      entry.begin(view.table, view.working);
    } else if (!this.#told) {
      this.#tell();
    }
  }

  /** Milliseconds until the other's head start ends. @param {number} seat */
  wait(seat, at = performance.now()) {
    const lead = this.view.players[1 - seat].head_start * 1000;
    return Math.max(0, lead - (this.#clocks.reaction(at) ?? 0));
  }

  /** @param {number} seat @param {number} at @returns {boolean} whether it was sent */
  slap(seat, at) {
    const reaction = this.#clocks.reaction(at);
    const barred = this.slapped.includes(seat) || seat === this.writer || this.wait(seat, at) > 0;
    if (reaction === null || barred || !this.#link.up) return false;
    this.#send("slap", { seat, reaction_ms: Math.round(reaction) });
    // The entry opens at once, so that no key is lost while the slap is decided.
    if (this.writer === null) this.#entry.begin(this.view.table);
    this.slapped.push(seat);
    this.picking.clear();
    return true;
  }

  /** @param {number} seat */
  toggleStuck(seat) {
    if (this.view.phase !== "thinking" || this.writer !== null || this.picking.delete(seat)) return;
    this.picking.add(seat);
    const [first, second] = this.view.table.slice(seat * 2).map((card) => card.value);
    announce(
      `Take back which card? ${seat * 2 + 1} for the ${first}, ${seat * 2 + 2} for the ${second}.`,
    );
  }

  /** @param {number} place */
  takeBack(place) {
    const seat = place >> 1;
    if (this.picking.delete(seat)) this.#send("stuck", { seat, card: place });
  }

  giveUp() {
    this.#send("give_up");
  }

  goOn() {
    this.#link.send({ type: this.view.phase === "over" ? "rematch" : "ready" });
  }

  /** @param {string} code @param {string} message */
  refused(code, message) {
    if (["unfinished", "unreadable", "missed"].includes(code)) {
      this.#answer = null;
      if (code === "unfinished") this.#entry.nextLine();
      else this.#entry.say(message);
    } else if (code !== "too_late" && this.view.phase === "thinking") {
      this.#withdrawSlap();
    } else if (code === "storage") {
      this.#told = false;
    }
  }

  linkLost() {
    this.#told = false;
    // If the slap did get through, the next view will say so.
    if (this.view.phase === "thinking") this.#withdrawSlap();
  }

  #withdrawSlap() {
    this.slapped = [];
    this.#entry.end();
  }

  #tell() {
    this.#told = this.#link.up && this.view.phase === "answering";
    if (!this.#told) return;
    const text = [...this.#entry.text].slice(0, LONGEST_ANSWER).join("");
    if (this.#answer !== this.#entry.text) this.#answer = null;
    this.#send("working", { text });
    if (this.#answer !== null) this.#send("answer", { text: this.#answer.slice(0, 1000) });
  }

  /** @param {string} type @param {object} [fields] */
  #send(type, fields) {
    this.#link.send({ type, deal: this.view.deal, seat: this.writer, ...fields });
  }
}
