// Together, from the desk: turning over the ways that the room has found.

/** @import {DeskScreen} from "../../../wire.js" */
/** @import {Desk} from "./desk.js" */
import { drawHand, withSuits } from "../../../cards/card.js";
import { button, el, setText } from "../../../lib/dom.js";
import { form, textField } from "../../../lib/fields.js";
import { dotted } from "../../../lib/format.js";
import { t } from "../../../lib/text.js";
import { handsMenu } from "../../hands.js";
import { madeOnce, redraw, refill } from "../../redraw.js";
import { foundBy, howManyHaveOne, stillHidden } from "../../wording.js";

/** @param {Desk} desk */
export function togetherPanel({ order, press }) {
  /** @type {DeskScreen} */
  let screen;
  /** @param {{way: number}[]} ways */
  const turnOver = (ways) =>
    press({ type: "turn_over", number: screen.hands_together, ways: ways.map(({ way }) => way) });
  const found = () => screen.hidden_ways.filter((way) => way.found_by > 0);

  const [cards, news] = [el("div"), el("p", { role: "status" })];
  const [turned, hidden] = [el("ul", "common-slips"), el("div", "teacher-actions")];
  const first = () => screen.hidden_ways.slice(0, 1);
  const one = button("button next-step", () => turnOver(first()), t("Turn one over"));
  const allFound = button("button", () => turnOver(found()), t("Turn over all they found"));
  const rest = button("button", () => turnOver(screen.hidden_ways), t("Turn over the rest"));
  const finish = button("button", () => press({ type: "end_together" }));
  // Closed at first, since her own screen may be the one on the projector.
  const peek = el("details", {}, el("summary", {}, t("Peek, and choose which")), hidden);
  const wayButton = madeOnce((/** @type {number} */ way) =>
    button("button", () => turnOver([{ way }])),
  );

  const calledOut = oneLine(t("A way called out"), "(2 + 4) × 4 × 1", t("Check it"), (text) =>
    order({ type: "call_out", number: screen.hands_together, text }),
  );
  const hands = handsMenu(t("Any that can be solved"));
  const next = oneLine(t("Your own cards, if you like"), "2 3 4 6", t("Another hand"), (typed) =>
    order({
      type: "together",
      number: screen.hands_together + 1,
      cards: typed,
      hardest: hands.hardest(),
    }),
  );
  const turning = el("div", "teacher-actions", one, allFound, rest);
  const element = el(
    "section",
    "teacher-panel desk-together",
    el("div", "stack", el("h2", {}, t("One hand together")), cards, news, turning, turned, peek),
    el("div", "stack", calledOut, hands.element, next, finish),
  );

  /** @param {DeskScreen} latest */
  function draw(latest) {
    screen = latest;
    hands.draw(screen);
    const { together, hidden_ways, seconds_left } = screen;
    const wasHidden = element.hidden;
    element.hidden = !together;
    if (!together) return;
    redraw(cards, [together.number, together.cards], () => {
      peek.open = false;
      return [drawHand(withSuits(together.cards))];
    });
    setText(news, dotted(stillHidden(together), howManyHaveOne(together)));
    setText(finish, seconds_left ? t("Back to the games") : t("Put the hand away"));
    one.disabled = rest.disabled = peek.hidden = !hidden_ways.length;
    allFound.hidden = !together.pupils;
    allFound.disabled = !found().length;
    redraw(turned, together.ways, () =>
      together.ways.map(({ text, found_by }) =>
        el("li", {}, text, found_by > 0 && el("small", {}, foundBy(found_by))),
      ),
    );
    const buttons = hidden_ways.map(({ way, text, found_by }) =>
      redraw(wayButton(way), [text, found_by], () => [text, el("small", {}, foundBy(found_by))]),
    );
    refill(hidden, ...buttons);
    // On a phone it begins out of sight, and "End the lesson" lies where she has just pressed.
    if (wasHidden) element.scrollIntoView({ block: "nearest" });
  }

  return { element, draw };
}

/** A field and its button. The field is emptied once it has been taken.
 * @param {string} label @param {string} example @param {string} action
 * @param {(text: string) => Promise<unknown>} send */
function oneLine(label, example, action, send) {
  const submit = async (/** @type {FormData} */ data) => {
    const text = String(data.get("text"));
    await send(text);
    // On a slow link she may have begun the next one.
    if (input.value === text) element.reset();
  };
  const element = form(action, submit, textField("text", label, "", example));
  // A held or second Enter finds the field emptied, and would deal over the cards that she chose.
  const input = /** @type {HTMLInputElement} */ (element.querySelector("input"));
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !input.value) event.preventDefault();
  });
  element.querySelector(".primary")?.classList.remove("primary");
  return element;
}
