// /together: one hand on a projector, with no class and no other device. Pupils call out.

/** @import {Visit} from "../../types.js" */
/** @import {Together} from "../../wire.js" */
import { ask } from "../../lib/application.js";
import { announce, button, el, fill, homeLink, loadStyle, showDialog } from "../../lib/dom.js";
import { form, textField, valueIn } from "../../lib/fields.js";
import { play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { handsMenu } from "../hands.js";
import { keepScreenOn } from "../wake-lock.js";
import { drawTogether } from "./together.js";

const STYLES = ["styles/forms", "classroom/projector/projector", "classroom/projector/alone"];

/** @param {Visit} visit */
export async function show({ main, signal }) {
  await Promise.all(STYLES.map((name) => loadStyle(`${name}.css`)));
  const hands = handsMenu(t("Any that can be solved"));
  /** @param {string} cards as typed, or none for a deal */
  const deal = (cards) => ask("/page/together", { cards, hardest: hands.hardest() });
  /** @type {Together} */
  let hand = history.state?.hand ?? (await deal(""));
  const board = el("div");
  const hidden = () => [...hand.ways.keys()].filter((way) => !hand.turned_over.includes(way));

  /** @param {Together} next */
  function lay(next) {
    if (signal.aborted) return;
    hand = next;
    // The history entry outlives a reload.
    history.replaceState({ hand }, "");
    const ways = hand.turned_over.map((way) => ({ way, text: hand.ways[way], found_by: 0 }));
    const nobody = { hidden_found: 0, pupils: 0, pupils_with_one: 0 };
    const { cards } = hand;
    fill(board, ...drawTogether({ number: 0, cards, ways, hidden: hidden().length, ...nobody }));
    one.disabled = hidden().length === 0;
  }

  /** @param {number} way */
  function turnOver(way) {
    lay({ ...hand, turned_over: [...hand.turned_over, way] });
    announce(hand.ways[way]);
  }

  /** @param {FormData} data */
  async function callOut(data) {
    const [{ cards }, text] = [hand, valueIn(data, "text")];
    if (!text) return;
    const { way } = await ask("/page/together/way", { cards: cards.join(" "), text });
    if (cards !== hand.cards) return;
    calledOut.reset();
    if (hidden().includes(way)) {
      turnOver(way);
      play("won");
    } else {
      const same = { way: hand.ways[way] };
      problem?.append(t("Right, but that is the same as {way}. Find another way.", same));
    }
  }

  function chooseHand() {
    /** @param {FormData} data */
    const dealChosen = async (data) => {
      lay(await deal(valueIn(data, "cards")));
      calledOut.reset();
      problem?.replaceChildren();
      dialog.close();
    };
    const own = textField("cards", t("Your own cards, if you like"), "", "2 3 4 6");
    const choices = form(t("Deal"), dealChosen, hands.element, own);
    const cancel = button("button plain", () => dialog.close(), t("Cancel"));
    const content = el("div", "stack", choices, cancel);
    const dialog = showDialog({ "aria-label": t("Another hand") }, content);
  }

  const one = button("button", () => turnOver(hidden()[0]), t("Turn one over"));
  const calledOut = form(t("Check it"), callOut, textField("text", t("A way called out"), "", ""));
  const problem = calledOut.querySelector(".problem");
  const another = button("button", chooseHand, t("Another hand"));
  main.className = "projector projector-alone";
  fill(
    main,
    el("h1", "unseen", t("One hand together")),
    homeLink(),
    board,
    el("div", "projector-controls", calledOut, one, another),
  );
  lay(hand);
  keepScreenOn(signal);
}
