// How to play: one sample round, with no clock and no opponent.

import { withSuits } from "../cards/card.js";
import { SIGNS } from "../cards/fraction.js";
import { judge } from "../cards/judge.js";
import { drawPaper } from "../cards/paper.js";
import { soloTable } from "../cards/solo.js";
import { announce, el, fill, focusHeading, page } from "../lib/dom.js";
import { play } from "../lib/sound.js";
/** @import {Visit} from "../types.js" */
import { t } from "../lib/text.js";

const CARDS = withSuits([10, 1, 8, 7]);
/** One way through: the places and signs to tap, and the line that each step writes. */
const GUIDE = [
  { from: 2, sign: "+", to: 3, line: "8 + 7 = 15", words: t("Prove it! Tap 8, then +, then 7.") },
  {
    from: 0,
    sign: "−",
    to: 1,
    line: "10 − 1 = 9",
    words: t("That is 15. Tap 10, then −, then 1."),
  },
  { from: 1, sign: "+", to: 3, line: "", words: t("The 9 is chosen already. Tap +, then 15.") },
];
const THE_REST = [
  [t("Slap only when you know"), t("If your answer is wrong or too slow, you lose the round.")],
  [
    t("The loser takes the cards"),
    t("All four go under their pile. Run out of cards and you win."),
  ],
  [t("Stuck? Swap"), t("Some hands cannot make 24. When both are stuck, each swaps one card.")],
  [t("Any way counts"), t("Use each card once, with + − × ÷. Fractions on the way are fine.")],
  [t("At a keyboard"), t("Space slaps and S says stuck. Type (8+7)+(10-1) and press Enter.")],
];

/** @param {Visit} visit */
export async function show(visit) {
  const { board, entry, aside, sheet, controls, offer } = await soloTable(visit, t("How to play"));
  /** @param {string} text */
  const tell = (text) => {
    announce(text);
    return el("p", "lead", text);
  };

  const guide = () => {
    const lines = entry.text.split("\n").filter((line) => line.includes(" = "));
    const onTrack = lines.every((line, at) => line === GUIDE[at]?.line);
    const step = onTrack ? GUIDE[lines.length] : null;
    const { place, sign } = entry.chosen;
    const words = step?.words ?? t("Your own way? Go on, or Undo to follow mine.");
    fill(entry.note, el("b", {}, words));
    const signs = [...entry.signs.children];
    let next;
    if (step && place !== step.from) next = sign ? undefined : board.buttons[step.from];
    else if (step)
      next = sign === step.sign ? board.buttons[step.to] : signs[SIGNS.indexOf(step.sign)];
    for (const each of [...board.buttons, ...signs])
      each.classList.toggle("next-tap", each === next);
  };
  const write = () => {
    play("slap");
    entry.begin(CARDS);
    fill(aside, entry.note);
    fill(sheet, entry.paper);
    fill(controls, entry.signs);
    guide();
    announce(GUIDE[0].words);
    entry.focus();
  };
  entry.onChange = guide;
  entry.onAnswer = async (text) => {
    const verdict = await judge(entry, CARDS, text);
    if (verdict?.outcome !== "correct") return;
    entry.end();
    visit.main.querySelector(".next-tap")?.classList.remove("next-tap");
    play("won");
    board.show(CARDS.map((face) => ({ face })));
    fill(aside, tell(t("24! You win the round, and the other player takes these cards.")));
    fill(sheet, drawPaper(verdict.steps, true));
    offer(t("What else?"), () => showTheRest(visit.main));
  };

  board.show(CARDS.map(() => ({ face: "back" })));
  fill(sheet, el("p", "lead", t("Each player has a pile of cards, and turns over the top two.")));
  offer(t("Turn them over"), () => {
    play("deal");
    board.show(CARDS.map((face) => ({ face })));
    fill(sheet, tell(t("Make 24 from 10, 1, 8 and 7, using each once. When you see how, slap!")));
    offer(t("Slap!"), write);
  });
}

/** @param {HTMLElement} main */
function showTheRest(main) {
  page(
    main,
    t("How to play"),
    ...THE_REST.map(([rule, detail]) => el("div", {}, el("h2", {}, rule), el("p", "lead", detail))),
    el("a", { href: "/new/computer", class: "button primary" }, t("Play the computer")),
  );
  focusHeading(main);
}
