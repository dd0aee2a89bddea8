// Writing an answer: tap a card, a sign and a card, or type.

/** @import {Card} from "../types.js" */
/** @import {Board} from "./board.js" */
import { AS_TYPED, announce, el, fill } from "../lib/dom.js";
import { withWholeSums } from "../lib/format.js";
import { hasTouchOnly, onPress } from "../lib/press.js";
import { play } from "../lib/sound.js";
import { t } from "../lib/text.js";
import { operand, SIGNS, written } from "./fraction.js";
import { stepsIn } from "./judge.js";
import { fitWriting, ruledLines } from "./paper.js";
import { Switches } from "./switches.js";
import { bare, Working } from "./working.js";

export const LONGEST_ANSWER = 200;
const STIR_MS = 500;

/** Put `note`, `paper` and `signs` on the page. From `begin` to `end`, it controls the board. */
export class Entry {
  /** Called at each tap and key, with the answer so far. @type {(text: string) => void} */
  onChange = () => {};
  /** Called now and then at keys and taps that change nothing, such as the arrows. */
  onStir = () => {};
  /** Called at the third step, or on Enter. @type {(text: string) => void} */
  onAnswer = () => {};

  #input = el("textarea", {
    ...AS_TYPED,
    autocapitalize: "off",
    enterkeyhint: "done",
    "aria-label": t("Type your answer"),
  });
  #field = el("div", "typed", this.#input);
  #lines = el("div");
  #ruled = ruledLines(this.#lines, this.#field);
  #undo = onPress(
    el(
      "button",
      { type: "button", class: "undo", "data-repeats": true },
      "↶ ",
      el("span", {}, t("Undo")),
    ),
    () => this.undo(),
  );
  #signs = [t("Plus"), t("Minus"), t("Times"), t("Divided by")].map((name, at) =>
    onPress(el("button", { type: "button", class: "button", "aria-label": name }, SIGNS[at]), () =>
      this.#tapSign(SIGNS[at]),
    ),
  );
  note = el("p", "note");
  paper = el("div", "paper", this.#ruled, this.#undo);
  signs = el("div", "signs", ...this.#signs);

  #board;
  #switches;
  /** @type {Card[]} */
  #cards = [];
  #working = new Working([]);
  #sent = "";
  #stirredAt = -Infinity;
  active = false;

  /** @param {Board} board @param {AbortSignal} signal */
  constructor(board, signal) {
    this.#board = board;
    this.#switches = new Switches(signal);
    this.#input.addEventListener("input", (event) => {
      // Touching the text would break off an input method.
      if (!(event instanceof InputEvent && event.isComposing)) this.#typed();
      else this.#changed();
    });
    // A phone's keyboard may send a new line with no Enter key.
    this.#input.addEventListener("beforeinput", (event) => {
      if (event.inputType === "insertLineBreak") this.#enter(event);
    });
    this.#input.addEventListener("compositionend", () => this.#typed());
    // Runs as a key or finger lifts, after any change that it made has been reported.
    for (const type of ["keyup", "pointerup"])
      addEventListener(type, () => this.#stir(), { signal });
    addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  get text() {
    return [...this.#working.lines, this.#input.value].filter(Boolean).join("\n");
  }

  /** The values still in play, as text such as "8/3"; null if typing has got ahead of them. */
  get values() {
    const { followed, places } = this.#working;
    return followed ? places.flatMap((value) => (value ? value.join("/") : [])) : null;
  }

  /** What lies on each place. */
  get places() {
    return this.#working.places;
  }

  /** Whether every card has been used. */
  get finished() {
    return this.#working.finished;
  }

  /** The finished answer as one expression, if it was all tapped. */
  get sum() {
    return this.#working.sum;
  }

  get typing() {
    return this.#input.value !== "";
  }

  /** The place and the sign that are chosen for the next step. */
  get chosen() {
    return { place: this.#working.selected, sign: this.#working.sign };
  }

  /** @param {Card[]} cards @param {string} [text] what was written before a reload */
  begin(cards, text = "") {
    this.active = true;
    this.#switches.follow([]);
    this.#cards = cards;
    this.#working = new Working(cards.map((card) => card.value));
    this.#board.onPress = (place) => this.#tapCard(place);
    this.#input.value = "";
    const lines = text.split("\n").filter(Boolean);
    lines.forEach((line, at) => {
      // A last line with no result may be only the start of a longer one.
      const whole = this.#working.write(line) && line.includes("=");
      if (whole || at < lines.length - 1) return;
      this.#working.undo();
      this.#input.value = line;
    });
    this.#draw();
    this.#catchUp();
  }

  end() {
    this.active = false;
    this.#switches.follow([]);
  }

  /** Focus the field, unless an on-screen keyboard would then cover the cards. */
  focus() {
    if (!hasTouchOnly()) this.#input.focus();
  }

  /** Say what to mend. Nothing written is lost. @param {string} message */
  say(message) {
    this.note.textContent = withWholeSums(message);
    this.note.classList.add("urgent");
    announce(message);
  }

  /** The typed or pasted lines were true steps: keep them, and go on to the next. */
  nextLine() {
    // More may have been typed while the line was being judged.
    const typed = this.#input.value;
    if (!this.#sent || !typed.startsWith(this.#sent)) return;
    for (const line of this.#sent.match(/.+/g) ?? []) this.#working.write(line);
    this.#input.value = typed.slice(this.#sent.length);
    this.#sent = "";
    this.#changed();
    this.#mindUnused();
    if (this.#working.finished) this.onAnswer(this.text);
    else this.#catchUp();
  }

  /** Put the server's steps in place of lines that the cards could not follow, such as words. */
  async #catchUp() {
    const { followed, lines } = this.#working;
    if (followed) return;
    const cards = this.#cards;
    const steps = await stepsIn(cards, lines.join("\n"));
    if (!this.active || cards !== this.#cards || `${lines}` !== `${this.#working.lines}`) return;
    const working = new Working(cards.map((card) => card.value));
    if (!steps.length || !steps.every((step) => working.write(step))) return;
    this.#working = working;
    this.#changed();
    this.#mindUnused();
  }

  /** Whoever types "= 24" and Enter thinks that they are done. */
  #mindUnused() {
    if (this.#working.unused.length && !this.typing) this.say(this.#instruction());
  }

  /** @param {string} text */
  type(text) {
    this.#input.value += text;
    this.#typed();
  }

  /** Remove one character of what is being typed. @param {number} back 1 for the last */
  erase(back) {
    const at = this.#input.value.length - back;
    if (at >= 0) this.#input.setRangeText("", at, at + 1);
  }

  undo() {
    if (!this.active) return;
    if (this.#input.value) this.#input.value = "";
    else this.#working.undo();
    announce(t("Undone."));
    this.#changed();
  }

  /** @param {number} place */
  #tapCard(place) {
    const working = this.#working;
    const value = working.places[place];
    if (!this.active || !value) return;
    play("tap");
    if (this.#input.value || !working.followed) {
      this.type(operand(value));
      return;
    }
    const tapped = working.tap(place);
    this.#changed();
    if (tapped === "zero") this.say(t("Nothing can be divided by 0."));
    if (tapped !== "step") return;
    announce(working.lines.at(-1) ?? "");
    if (working.finished) this.onAnswer(this.text);
  }

  /** @param {string} sign */
  #tapSign(sign) {
    const working = this.#working;
    if (!this.active) return;
    play("tap");
    if (this.#input.value) {
      this.type(sign);
      return;
    }
    if (working.selected !== null && !working.finished) working.sign = sign;
    this.#changed();
    if (working.selected === null) this.say(t("Tap a card first."));
  }

  /** Typing carries on from a card and a sign that were tapped. */
  #typed() {
    const working = this.#working;
    const typed = this.#input.value;
    const chosen = working.selected === null ? null : working.places[working.selected];
    if (chosen && typed.trim()) {
      const bringsSign = SIGNS.includes(bare(typed)[0]);
      if (bringsSign) this.#input.value = `${operand(chosen)} ${typed}`;
      else if (working.sign) this.#input.value = `${operand(chosen)} ${working.sign} ${typed}`;
      working.selected = working.sign = null;
    }
    this.#changed();
  }

  #stir() {
    if (!this.active || performance.now() - this.#stirredAt < STIR_MS) return;
    this.#stirredAt = performance.now();
    this.onStir();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.repeat) this.#stir();
    // A slap key brings the focus here, and an input method would then start a word with it.
    if (event.defaultPrevented && event.keyCode === 229) this.#input.blur();
    if (!this.active || event.defaultPrevented || event.metaKey) return;
    const focused = document.activeElement;
    const typing = focused === this.#input;
    if (!typing && focused?.closest("dialog, input, select")) return;
    // Safari ends a composition just before its Enter arrives, and marks that key 229.
    if (event.isComposing || event.keyCode === 229) {
      this.#input.focus();
    } else if (
      event.key === "Enter" &&
      (typing || (this.#input.value && focused?.matches(".place, body")))
    ) {
      this.#enter(event);
    } else if (event.key === "Backspace" && !this.#input.value) {
      if (!event.repeat) this.undo();
    } else if (/^(\S|Backspace|Dead)$/.test(event.key) && event.ctrlKey === event.altKey) {
      // With the focus moved, the key is typed into the field. Ctrl with Alt is AltGr.
      this.#input.focus();
    }
  }

  /** @param {Event} event */
  #enter(event) {
    event.preventDefault();
    if (!this.active) return;
    this.#sent = this.#input.value;
    this.onAnswer(this.text);
  }

  #changed() {
    this.#stirredAt = performance.now();
    this.#draw();
    this.onChange(this.text);
  }

  #draw() {
    const { places, dealt, selected, sign, lines, finished } = this.#working;
    this.#board.show(
      places.map((value, at) => ({
        face: value === dealt[at] ? this.#cards[at] : value,
        pressable: value !== null,
        selected: at === selected,
      })),
    );
    this.#signs.forEach((button, at) => {
      button.setAttribute("aria-pressed", String(SIGNS[at] === sign));
    });
    // The paper has three lines, and the field takes at least one.
    fill(this.#lines, ...lines.slice(finished ? -3 : -2).map((line) => el("p", {}, line)));
    const chosen = selected === null ? null : places[selected];
    this.#input.placeholder = chosen && !finished ? `${operand(chosen)} ${sign ?? ""}` : "";
    this.#field.hidden = finished;
    this.#field.dataset.text = this.#input.value;
    fitWriting(this.#ruled);
    this.note.textContent = this.#instruction();
    this.note.classList.remove("urgent");
    this.#switches.follow(this.#route());
  }

  /** The buttons that may be wanted next, the likeliest first. */
  #route() {
    const { places, selected, sign, finished } = this.#working;
    const cards = this.#board.buttons.filter((_, at) => places[at] && at !== selected);
    if (finished) return [this.#undo];
    if (selected === null || sign) return [...cards, this.#undo];
    return [...this.#signs, ...cards, this.#undo];
  }

  #instruction() {
    const { selected, sign, lines, unused, finished } = this.#working;
    if (this.typing) return t("Press Enter when it is done.");
    if (finished) return t("Every card is used.");
    if (sign) return t("Now another card.");
    if (unused.length > 1) return t("That is 24, but two cards are still to use.");
    if (unused.length)
      return t("That is 24, but you did not use the {value}.", { value: written(unused[0]) });
    if (selected !== null) return t("Now a sign.");
    if (lines.length || hasTouchOnly()) return t("Tap a card, a sign, a card.");
    return t("Tap a card, a sign, a card. Or just type.");
  }
}
