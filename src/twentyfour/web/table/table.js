// The table: puts its parts together, and draws them for each view, press and tick.

/** @import {View} from "../types.js" */
/** @import {Link} from "./link.js" */
import { Entry } from "../cards/entry.js";
import { el, iconButton, setText } from "../lib/dom.js";
import { hasTouchOnly } from "../lib/press.js";
import { recall, remember } from "../lib/storage.js";
import { Clocks } from "./clocks.js";
import { clearAway, cue, slapCue } from "./cues.js";
import { Desk } from "./desk.js";
import { listenForKeys } from "./keyboard.js";
import { openMenu } from "./menu.js";
import { Middle } from "./middle.js";
import { Moves } from "./moves.js";
import { PlayerDesk } from "./player-desk.js";

const SIDE_BY_SIDE_FROM_PX = 700;

export class Table {
  clocks = new Clocks();
  #middle = new Middle();
  #menu = el("dialog", { "aria-label": "Menu" });
  #round = el("span");
  #balance = el("i");
  #link;
  /** @type {View | null} */
  #before = null;
  /** Whether this page paused the game only because nobody was looking at it. */
  #held = false;
  #hiddenAt = 0;

  /** @param {string} id @param {Link} link @param {View} view @param {AbortSignal} signal */
  constructor(id, link, view, signal) {
    this.id = id;
    this.#link = link;
    this.entry = new Entry(this.#middle.board, signal);
    this.moves = new Moves(link, this.entry, this.clocks, view);
    this.desks = [0, 1].map((seat) =>
      this.moves.seats.includes(seat)
        ? new PlayerDesk(seat, seat !== view.seat, this)
        : new Desk(seat, true),
    );
    this.own = this.desks.filter((desk) => desk instanceof PlayerDesk);
    const menu = iconButton("button plain", () => this.openMenu(), "☰", "Menu");
    this.#balance.dataset.seat = `${view.seat}`;
    this.element = el(
      "div",
      { class: "table", "data-near": view.seat },
      this.desks[1 - view.seat].element,
      el("div", "corner", this.#round, menu),
      el("div", { class: "balance", "data-seat": 1 - view.seat }, this.#balance),
      this.#middle.element,
      this.desks[view.seat].element,
      this.#menu,
    );
    listenForKeys(this, signal);
    const ticking = setInterval(() => this.draw(), 100);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {View} view */
  show(view) {
    const before = this.#before;
    const props = {
      table: this.element,
      places: this.#middle.board.buttons,
      piles: this.desks.map((desk) => desk.pile),
    };
    if (before) clearAway(before, view, props);
    if (before && view.answering !== null && this.moves.writer === null)
      slapCue(this.#middle.element);
    // The menu could not stop the answer's clock, so it must not hide the verdict.
    if (before?.phase === "answering" && view.phase !== "answering") this.#menu.close();
    this.#before = view;
    this.clocks.set(view);
    this.moves.follow(view);
    this.draw();
    cue(before, view, props);
    if (before?.phase !== view.phase) {
      this.#focus();
      // A second Enter after the answer must not skip the result, or start a rematch.
      if (before?.phase === "answering") for (const desk of this.own) desk.mashing.expect();
    }
    // Pressing Deal or Join already said so. Only someone who sent an invite may have walked off.
    const sentInvite = view.options.opponent === "friend" && view.seat === 0;
    if (view.phase === "waiting" && !sentInvite && !view.players[view.seat].ready)
      this.moves.goOn();
  }

  /** @param {number} seat @param {number} at */
  slap = (seat, at) => {
    const first = this.moves.writer === null;
    if (!this.moves.slap(seat, at)) return;
    slapCue(this.#middle.element);
    this.draw();
    if (first) this.#focus();
  };

  draw = () => {
    const { view, writer, picking } = this.moves;
    const { dataset } = this.element;
    const [own, other] = [view.seat, 1 - view.seat].map((seat) => view.players[seat].cards);
    const state = { phase: view.phase, seating: this.#seating(), writer: `${writer ?? ""}` };
    for (const [name, value] of Object.entries(state)) {
      if (dataset[name] !== value) dataset[name] = value;
    }
    setText(this.#round, `Round ${view.round || 1}`);
    // The more of the bar is yours, the nearer you are to winning.
    this.#balance.style.width = `${(100 * other) / (own + other)}%`;
    if (!this.entry.active) {
      this.#middle.board.onPress = (place) => this.takeBack(place);
    }
    this.#middle.draw(view, this.entry.active ? null : picking);
    for (const desk of this.desks) desk.showPlayer(view);
    for (const desk of this.own) desk.draw();
    this.#holdWhileAway();
  };

  /** @param {number} place */
  takeBack(place) {
    this.moves.takeBack(place);
    this.draw();
  }

  /** @param {string} code @param {string} message */
  refused(code, message) {
    this.moves.refused(code, message);
  }

  linkLost() {
    this.moves.linkLost();
    this.clocks.doubt();
  }

  get menuIsOpen() {
    return this.#menu.open;
  }

  openMenu() {
    const roomy = this.own.length > 1 && innerWidth >= SIDE_BY_SIDE_FROM_PX;
    openMenu(this.#menu, this.moves.view, {
      pause: () => {
        this.#held = false;
        this.#link.send({ type: "pause" });
      },
      resign: (seat) => this.#link.send({ type: "resign", seat }),
      reseat: roomy && (() => remember("facing", this.#seating() !== "facing")),
    });
  }

  #seating() {
    if (this.own.length === 1) return "alone";
    const facing = innerWidth < SIDE_BY_SIDE_FROM_PX || (recall("facing") ?? hasTouchOnly());
    return facing ? "facing" : "beside";
  }

  #focus() {
    if (this.menuIsOpen) return;
    if (this.entry.active) this.entry.focus();
    // Between two players, a focused button would let Enter slap for one of them.
    else if (hasTouchOnly()) return;
    else if (this.own.length === 1 || this.moves.view.phase === "over")
      this.own[0].mainButton.focus();
  }

  /** With no friend kept waiting, play stops while the menu is open or the tab is out of sight. */
  #holdWhileAway() {
    const { phase, options } = this.moves.view;
    if (!document.hidden) this.#hiddenAt = performance.now();
    // A page is also hidden for a moment as it reloads.
    const away = this.menuIsOpen || performance.now() - this.#hiddenAt > 1000;
    if (options.opponent === "friend" || away === this.#held || !this.#link.up) return;
    if (away && phase !== "thinking" && phase !== "result") return;
    if (phase !== "over") this.#link.send({ type: away ? "pause" : "ready" });
    this.#held = away;
  }
}
