// Questions that are answered with a tap. A wrong pick costs nothing: the animal works it out.

/** @import {LastStep, Quiz} from "../wire.js" */
/** @import {Table} from "./table.js" */
import { withSuits } from "../cards/card.js";
import { announce, button, el, fill } from "../lib/dom.js";
import { listOfValues } from "../lib/format.js";
import { play } from "../lib/sound.js";
import { t } from "../lib/text.js";
import { announceCards, drawLastStep } from "./table.js";

/** @param {Table} table @param {Quiz} question */
export async function askWhich(table, question) {
  const { picks, found } = drawPicks(table, question);
  table.lay("picks", el("div", "unit-picks", ...picks));
  await found;
}

/** The start of a worked hand: what the animal sees, and the number that it then needs.
 * @param {Table} table @param {number[]} cards @param {LastStep} step @param {Quiz} question */
export async function askWhatIsMissing(table, cards, step, question) {
  announceCards(cards);
  const { picks, found } = drawPicks(table, question);
  const seen = [...step.first.cards];
  /** @param {number} value */
  const isSeen = (value) => seen.includes(value) && seen.splice(seen.indexOf(value), 1).length > 0;
  table.lay("cards");
  table.board.show(withSuits(cards).map((face) => ({ face, selected: isSeen(face.value) })));
  /** @param {boolean} gap */
  const drawAim = (gap) => fill(table.aim, ...drawLastStep(step, (it) => it === step.first, gap));
  drawAim(true);
  fill(table.sheet, question.cakes && drawCakes(...question.cakes));
  fill(table.controls, el("div", "unit-numbers", ...picks));
  await found;
  drawAim(false);
  await table.offer(t("Let's make it"));
}

/** @param {Table} table @param {Quiz} question */
function drawPicks({ say }, { says, asks, picks: offered }) {
  let toFind = offered.filter(({ right }) => right).length;
  /** @type {HTMLElement[]} */
  let picks = [];
  /** The choices are spoken in the order that they lie in, for a child who cannot read them.
   * @param {string} question */
  function askAloud(question) {
    const left = offered.filter((_, at) => !picks[at].dataset.found).map(({ label }) => label);
    announce(question);
    announce(t("The choices: {choices}.", { choices: listOfValues(left) }));
  }
  const found = new Promise((done) => {
    picks = offered.map(({ label, right, reply }) => {
      const choose = () => {
        if (!toFind || pick.dataset.found) return;
        pick.dataset.found = right ? "right" : "wrong";
        pick.setAttribute("aria-disabled", "true");
        if (right) toFind -= 1;
        play(toFind ? (right ? "deal" : "tick") : "won");
        const more = right ? t("Find one more.") : asks;
        say(right ? "pleased" : "thinking", reply, toFind > 0 && el("p", "note", more));
        if (toFind) askAloud(more);
        else done(null);
      };
      const pick = button("unit-pick", choose, label);
      return pick;
    });
  });
  say("calm", says, el("p", "note", asks));
  askAloud(asks);
  return { picks, found };
}

/** @param {number} count @param {number} pieces */
function drawCakes(count, pieces) {
  const label = t("{cakes} cakes, each in {pieces} pieces", { cakes: count, pieces });
  const cakes = Array.from({ length: count }, () => el("i"));
  const picture = el("div", { class: "unit-cakes", role: "img", "aria-label": label }, ...cakes);
  picture.style.setProperty("--piece", `${360 / pieces}deg`);
  return picture;
}
