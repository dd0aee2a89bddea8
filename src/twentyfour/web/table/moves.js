// What the people at this screen do: turns their presses into commands, and keeps the little that
// the server has not heard yet.

/** @import {View} from "../types.js" */
/** @import {Entry} from "../cards/entry.js" */
/** @import {Clocks} from "./clocks.js" */
/** @import {MatchSocket} from "./socket.js" */
import { LONGEST_ANSWER } from "../cards/entry.js";
import { announce } from "../lib/dom.js";
import { otherSeat, ownerOf, placesOf, SEATS } from "../lib/seats.js";
import { keepInTab, recallInTab } from "../lib/storage.js";
import { t } from "../lib/text.js";

/** The latest working, and whether it was sent back as wrong. A restarted server has forgotten both.
 * @type {{of: string, text: string, missed: boolean}} */
let draft = recallInTab("working") ?? { of: "", text: "", missed: false };
keepInTab("working");
// People reload in an outage, which is just when the server cannot give it back.
addEventListener("pagehide", () => draft.text && keepInTab("working", draft));

export class Moves {
  /** Called at each tap and key of an answer. */
  onWrite = () => {};
  /** Seats that have slapped these cards, in order. @type {number[]} */
  slapped = [];
  /** Seats that are choosing a card to take back. @type {Set<number>} */
  picking = new Set();
  /** Whether Give up has been pressed once, with nothing written since. */
  givingUp = false;
  /** What became of a slap that a pause overtook, until the cards are next slapped or swapped. */
  lostSlap = "";
  /** An answer that the server has not judged. @type {string | null} */
  #answer = null;
  /** Whether the server has all that has been written. */
  #told = true;
  #id;
  #socket;
  #entry;
  #clocks;

  /** @param {string} id @param {MatchSocket} socket @param {Entry} entry @param {Clocks} clocks
   * @param {View} view */
  constructor(id, socket, entry, clocks, view) {
    this.#id = id;
    this.#socket = socket;
    this.#entry = entry;
    this.#clocks = clocks;
    this.view = view;
    this.seats = SEATS.filter((seat) => view.words.sides[seat].here);
    entry.onChange = () => {
      this.givingUp = false;
      draft = { of: this.#deal, text: entry.text, missed: false };
      this.#tell();
      this.onWrite();
    };
    entry.onStir = () => this.#answer ?? this.#tell();
    entry.onAnswer = (text) => {
      this.#answer = text;
      this.#tell();
    };
  }

  /** Who is writing, or will be unless the server heard a quicker slap. */
  get writer() {
    return this.view.answering ?? this.slapped[0] ?? null;
  }

  /** Whether anyone at this screen may give this command. @param {View["may"][0][0]} name */
  may(name) {
    return this.seats.some((seat) => this.view.may[seat].includes(name));
  }

  /** False from the moment of a slap here, before the server has answered it. */
  get canSlap() {
    return this.may("slap") && this.writer === null;
  }

  /** @param {View} view */
  follow(view) {
    const entry = this.#entry;
    if (view.unheard !== null || !["thinking", "paused"].includes(view.phase)) {
      this.lostSlap = "";
    } else if (view.paused && this.view.phase === "thinking" && this.slapped.length) {
      this.lostSlap = t("The game paused before the slap arrived.");
      announce(this.lostSlap);
    }
    if (view.deal !== this.view.deal || view.table.length < 4) {
      this.slapped = [];
      this.picking.clear();
      entry.end();
    }
    this.view = view;
    if (view.phase === "result" || view.phase === "over") draft.text = "";
    if (view.answering !== null) this.picking.clear();
    if (this.writer === null || !this.seats.includes(this.writer)) {
      entry.end();
      this.#answer = null;
      this.givingUp = false;
    } else if (!entry.active) {
      this.#pickUpWorking();
    } else if (!this.#told) {
      this.#tell();
    }
  }

  /** Milliseconds until the other's head start ends. @param {number} seat */
  wait(seat, at = performance.now()) {
    const lead = this.view.players[otherSeat(seat)].head_start * 1000;
    return Math.max(0, lead - (this.#clocks.reaction(at) ?? 0));
  }

  /** @param {number} seat @param {number} at @returns {boolean} whether it was sent */
  slap(seat, at) {
    const reaction = this.#clocks.reaction(at);
    const barred = this.slapped.includes(seat) || seat === this.writer || this.wait(seat, at) > 0;
    if (reaction === null || barred || !this.#socket.up) return false;
    this.#send({ type: "slap", seat, reaction_ms: Math.round(reaction) });
    // The entry opens at once, so that no key is lost while the slap is decided.
    if (this.writer === null) this.#entry.begin(this.view.table);
    this.slapped.push(seat);
    this.picking.clear();
    return true;
  }

  /** @param {number} seat */
  toggleStuck(seat) {
    if (!this.canSlap || this.picking.delete(seat)) return;
    this.picking.add(seat);
    const [one, two] = placesOf(seat).map((at) => at + 1);
    const [first, second] = placesOf(seat).map((at) => this.view.table[at].value);
    const values = { one, two, first, second };
    announce(t("Take back which card? {one} for the {first}, {two} for the {second}.", values));
  }

  /** @param {number} place */
  takeBack(place) {
    const seat = ownerOf(place);
    if (this.picking.delete(seat)) this.#send({ type: "stuck", seat, card: place });
  }

  askForHint() {
    if (this.canSlap && this.may("hint")) this.#send({ type: "hint" });
  }

  /** It takes two presses, since the button lies just beside the cards. */
  giveUp() {
    if (this.givingUp) this.#send({ type: "give_up" });
    this.givingUp = true;
    this.onWrite();
  }

  goOn() {
    if (this.may("rematch")) this.#socket.send({ type: "rematch" });
    else if (this.may("ready")) this.#socket.send({ type: "ready" });
  }

  /** @param {string} code @param {string} message */
  refused(code, message) {
    if (["unfinished", "unreadable", "missed"].includes(code)) {
      draft.missed = code === "missed" && this.#answer !== null;
      this.#answer = null;
      if (code === "unfinished") this.#entry.nextLine();
      else this.#entry.say(message);
    } else if (code !== "too_late" && this.view.phase === "thinking") {
      this.#withdrawSlap();
    } else if (code === "storage") {
      this.#told = false;
    }
  }

  connectionLost() {
    this.#told = false;
    if (this.#missStands) this.#answer = draft.text;
    // If the slap did get through, the next view will say so.
    if (this.view.phase === "thinking") this.#withdrawSlap();
  }

  get #deal() {
    return `${this.#id} ${this.view.deal} ${this.writer}`;
  }

  /** A wrong answer is handed in again, or the server would blame the clock for the round. */
  get #missStands() {
    return draft.missed && draft.of === this.#deal && draft.text === this.#entry.text;
  }

  /** After a reload, or a teacher's pause. */
  #pickUpWorking() {
    const { table, working } = this.view;
    const entry = this.#entry;
    entry.begin(table, working || (draft.of === this.#deal ? draft.text : ""));
    // Working that has reached 24 is handed in, since no card is left to press.
    if (`${entry.values}` === "24/1" || this.#missStands) this.#answer = entry.text;
    if (entry.text) this.#tell();
  }

  #withdrawSlap() {
    this.slapped = [];
    this.#entry.end();
  }

  #tell() {
    this.#told = this.#socket.up && this.view.phase === "answering";
    if (!this.#told) return;
    const text = [...this.#entry.text].slice(0, LONGEST_ANSWER).join("");
    if (this.#answer !== this.#entry.text) this.#answer = null;
    this.#send({ type: "working", text });
    if (this.#answer === null) return;
    this.#send({ type: "answer", text: this.#answer.slice(0, 1000) });
  }

  /** @param {import("../types.js").Move} move */
  #send(move) {
    this.#socket.send({ deal: this.view.deal, seat: this.writer, ...move });
  }
}
