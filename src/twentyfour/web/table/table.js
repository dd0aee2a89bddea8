// The table: puts its parts together, and draws them in the next frame when something has changed.

/** @import {View} from "../types.js" */
/** @import {MatchSocket} from "./socket.js" */
import { Entry } from "../cards/entry.js";
import { drawEnding } from "../ending/ending.js";
import { announce, el, iconButton, loadStyle, setText } from "../lib/dom.js";
import { goesByTab, hasTouchOnly, holdPresses } from "../lib/press.js";
import { otherSeat, SEATS } from "../lib/seats.js";
import { play } from "../lib/sound.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { Away } from "./away.js";
import { Clocks } from "./clocks.js";
import { soundAndSpeak } from "./cues.js";
import { DecidingRound } from "./deciding.js";
import { GameClock } from "./game-clock.js";
import { listenForKeys } from "./keyboard.js";
import { openMenu } from "./menu.js";
import { Middle } from "./middle.js";
import { moveCardsIn, moveCardsOut, thump } from "./motion.js";
import { Moves } from "./moves.js";
import { PlayerSide } from "./player-side.js";
import { Side } from "./side.js";

const SIDE_BY_SIDE_FROM_PX = 700;
// In the order in which they override each other.
const STYLES = ["table", "seating", "players", "shared-screen", "motion", "../ending/ending"];

export const loadTableStyles = () =>
  Promise.all(STYLES.map((name) => loadStyle(`table/${name}.css`)));

/** How long a new phase ignores presses, which were meant for the one before. @param {View} view */
function holdMs({ phase, result }) {
  if (phase !== "result") return phase === "over" ? 600 : 0;
  // When the clock runs out, the writer is probably still tapping.
  return ["out_of_time", "stopped_writing"].includes(result?.outcome ?? "") ? 1500 : 600;
}

export class Table {
  clocks = new Clocks();
  #notice = "";
  #middle = new Middle();
  #menu = el("dialog", { "aria-label": t("Menu") });
  #round = el("span", "round");
  #gameClock = new GameClock(this.clocks);
  /** The clock or the round again, turned round for whoever sits across the table. */
  #twin = el("span", { "aria-hidden": "true" });
  /** @type {AbortController | undefined} */
  #endingShown;
  /** @type {HTMLElement | undefined} */
  #ending;
  #balance = el("i");
  /** Whether two players chose to sit face to face. @type {boolean | undefined} */
  #facing = recall("facing");
  /** @type {View | null} */
  #heard = null;
  /** @type {View | null} */
  #drawn = null;
  #wasPicking = false;
  #frame = 0;
  #timer = 0;
  #socket;
  #away;

  /** @param {string} id @param {MatchSocket} socket @param {View} view @param {AbortSignal} signal */
  constructor(id, socket, view, signal) {
    const far = otherSeat(view.seat);
    this.id = id;
    this.#socket = socket;
    this.entry = new Entry(this.#middle.board, signal);
    this.moves = new Moves(id, socket, this.entry, this.clocks, view);
    this.deciding = new DecidingRound((end) => this.show(end), signal);
    this.moves.onWrite = this.changed;
    this.#away = new Away(socket, this.#menu, signal);
    this.sides = SEATS.map((seat) =>
      this.moves.seats.includes(seat)
        ? new PlayerSide(seat, seat === far, this)
        : new Side(seat, true),
    );
    this.own = this.sides.filter((side) => side instanceof PlayerSide);
    const menu = iconButton("button plain", () => this.openMenu(), "☰", t("Menu"));
    const progress = view.options.minutes ? this.#gameClock.element : this.#round;
    this.#balance.dataset.seat = `${view.seat}`;
    this.element = el(
      "div",
      { class: "table", "data-near": view.seat },
      this.sides[far].element,
      el("div", "corner", this.own.length > 1 && this.#twin, progress, menu),
      el("div", { class: "balance", "data-seat": far }, this.#balance),
      this.#middle.element,
      this.sides[view.seat].element,
      this.#menu,
    );
    // In the capture phase, since pressing a card to take it back ends the picking.
    this.#middle.board.element.addEventListener("pointerdown", () => this.#tapCards(), true);
    listenForKeys(this, signal);
    addEventListener("resize", this.changed, { signal });
    matchMedia("(pointer: coarse)").addEventListener("change", this.changed, { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      cancelAnimationFrame(this.#frame);
      this.#endingShown?.abort();
    });
  }

  /** @param {View} latest */
  show(latest) {
    const before = this.#heard;
    const view = this.deciding.inPlaceOf(before, latest);
    const farApart = view.options.occupants.includes("remote");
    this.#heard = view;
    if (before && view.answering !== null && this.moves.writer === null) this.#slapCue();
    if (before?.phase === "answering" && view.phase !== "answering") {
      this.#menu.querySelector(".running")?.remove();
      // Where the menu does not stop play, it must not hide the verdict.
      if (farApart || latest.phase === "over") this.#menu.close();
    }
    if (before && before.phase !== view.phase && !this.menuIsOpen) {
      // Further presses may prolong the hold, but not by much before "See who won".
      holdPresses(holdMs(view), this.deciding.showing ? 2 * holdMs(view) : Infinity);
    }
    this.clocks.set(view);
    this.moves.follow(view);
    this.changed();
    soundAndSpeak(before, view);
    this.#away.check();
    // Whoever pressed Deal or Join is ready. Someone who sent an invite may have walked off.
    const sentInvite = farApart && view.seat === 0;
    if (view.phase === "waiting" && !sentInvite && !view.players[view.seat].ready)
      this.moves.goOn();
  }

  /** Call after anything that may alter the picture. */
  changed = () => {
    if (!this.entry.active) this.#middle.board.onPress = (place) => this.takeBack(place);
    this.#keepTime();
    this.#frame ||= requestAnimationFrame(() => {
      if (this.clocks.startReaction()) this.#keepTime();
      this.#draw();
    });
  };

  /** @param {number} seat @param {number} at */
  slap(seat, at) {
    const first = this.moves.writer === null;
    if (!this.moves.slap(seat, at)) return;
    this.#slapCue();
    this.#keepTime();
    // Draw now, not in the next frame: the very next key needs the answer's field.
    this.#draw();
    if (first) this.#focus();
  }

  /** @param {number} place */
  takeBack(place) {
    this.moves.takeBack(place);
    this.changed();
  }

  /** @param {string} code @param {string} message */
  refused(code, message) {
    this.moves.refused(code, message);
    this.changed();
  }

  get notice() {
    return this.#notice || this.moves.lostSlap;
  }

  get linked() {
    return this.#socket.up;
  }

  /** @param {string} notice about the link, or a move that came to nothing; empty for none */
  say(notice) {
    if (notice && notice !== this.#notice) announce(notice);
    this.#notice = notice;
    // What was written while the link was down can go now.
    if (this.linked) this.moves.follow(this.moves.view);
    this.changed();
  }

  connectionLost() {
    this.#away.told = false;
    this.moves.connectionLost();
    this.clocks.forget();
    this.changed();
  }

  get menuIsOpen() {
    return this.#menu.open;
  }

  openMenu() {
    this.deciding.finish();
    const roomy = this.own.length > 1 && innerWidth >= SIDE_BY_SIDE_FROM_PX;
    const reseat = () => {
      this.#facing = this.#seating() !== "facing";
      remember("facing", this.#facing);
      this.changed();
    };
    openMenu(this.#menu, this.moves.view, {
      pause: () => this.#socket.send({ type: "pause" }),
      resign: (seat) => this.#socket.send({ type: "resign", seat }),
      reseat: roomy && reseat,
      linked: this.linked,
    });
    this.#away.check();
  }

  #tapCards() {
    if (!this.moves.canSlap || this.moves.picking.size) return;
    for (const side of this.own) side.remind(t("Slap first, then tap the cards."));
  }

  #slapCue() {
    play("slap");
    thump(this.#middle.element);
  }

  /** Give the warnings that are due, and wake when a running clock will next read differently. */
  #keepTime() {
    const ms = Math.min(
      this.#gameClock.changesIn(this.moves.view),
      ...this.own.map((side) => side.changesIn()),
    );
    clearTimeout(this.#timer);
    if (ms < Infinity) this.#timer = setTimeout(this.changed, Math.ceil(ms));
    for (const side of this.own) side.warn();
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { view, writer, picking } = this.moves;
    const before = this.#drawn;
    this.#drawn = view;
    const elements = {
      table: this.element,
      places: this.#middle.board.buttons,
      piles: this.sides.map((side) => side.pile),
    };
    if (before) moveCardsOut(before, view, elements);
    const { dataset } = this.element;
    const state = { phase: view.phase, seating: this.#seating(), writer: `${writer ?? ""}` };
    for (const [name, value] of Object.entries(state)) {
      if (dataset[name] !== value) dataset[name] = value;
    }
    this.element.toggleAttribute("data-deciding", this.deciding.showing);
    setText(this.#round, t("Round {round}", { round: view.round || 1 }));
    // The more of the bar is yours, the nearer you are to winning.
    const [own, other] = [view.seat, otherSeat(view.seat)].map((seat) => view.players[seat].cards);
    this.#balance.style.width = `${(100 * other) / (own + other)}%`;
    this.#middle.draw(view, this.entry.active ? null : picking);
    for (const side of this.sides) side.drawPlayer(view);
    for (const side of this.own) side.draw();
    this.#gameClock.draw(view);
    this.#drawTwin();
    this.#drawEnding(view);
    moveCardsIn(before, view, elements);
    if (before?.phase !== view.phase) this.#focus();
    this.#focusPicking();
  }

  #drawTwin() {
    const original = this.#twin.nextElementSibling;
    if (!(original instanceof HTMLElement)) return;
    this.#twin.className = `twin ${original.className}`;
    this.#twin.hidden = this.#seating() !== "facing";
    Object.assign(this.#twin.dataset, original.dataset);
    setText(this.#twin, original.textContent ?? "");
  }

  /** @param {View} view */
  #drawEnding(view) {
    if (view.phase !== "over") {
      this.#ending?.remove();
      this.#ending = undefined;
      this.#endingShown?.abort();
    } else if (!this.#ending) {
      this.#endingShown = new AbortController();
      this.#ending = drawEnding(this.id, view, this.#endingShown.signal);
      this.#middle.element.after(this.#ending);
    }
    this.element.classList.toggle("ended", Boolean(this.#ending));
  }

  #seating() {
    if (this.own.length === 1) return "alone";
    const facing = innerWidth < SIDE_BY_SIDE_FROM_PX || (this.#facing ?? hasTouchOnly());
    return facing ? "facing" : "beside";
  }

  /** For someone on switches: to the cards that can be taken back, and then to the slap again. */
  #focusPicking() {
    const picking = this.moves.picking.size > 0;
    if (picking === this.#wasPicking) return;
    this.#wasPicking = picking;
    if (!goesByTab()) return;
    if (picking) this.#middle.board.buttons.find((card) => card.tabIndex === 0)?.focus();
    else this.#focus();
  }

  #focus() {
    if (this.menuIsOpen) return;
    if (this.entry.active) this.entry.focus();
    // Between two players, a focused button would let Enter slap for one of them.
    else if (hasTouchOnly() && !goesByTab()) return;
    else if (this.own.length === 1 || this.moves.view.phase === "over")
      this.own[0].mainButton.focus();
  }
}
