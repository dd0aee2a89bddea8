// How to play: one sample round, with no clock and no opponent.

import { withSuits } from "../cards/card.js";
import { guide, pointAt } from "../cards/guide.js";
import { judge } from "../cards/judge.js";
import { drawPaper } from "../cards/paper.js";
import { soloTable } from "../cards/solo.js";
import { announce, el, fill, focusHeading, page } from "../lib/dom.js";
import { hasTouchOnly } from "../lib/press.js";
import { play } from "../lib/sound.js";
import { startButton } from "../lib/start.js";
/** @import {Visit} from "../types.js" */
import { t } from "../lib/text.js";

const CARDS = withSuits([10, 1, 8, 7]);
const LINES = ["8 + 7 = 15", "10 − 1 = 9", "9 + 15 = 24"];
const STOPPED_MS = 8000;
const THE_REST = [
  [t("Slap only when you know"), t("If your answer is wrong or too slow, you lose the round.")],
  [
    t("Keep writing"),
    t(
      "After your slap a clock runs. If you stop tapping, it warns you, and then the round is lost.",
    ),
  ],
  [t("Fewer cards wins"), t("Run out of cards, or have fewer when the time is up.")],
  [t("Stuck? Swap"), t("Some hands cannot make 24. When both are stuck, each swaps one card.")],
  [t("Any way counts"), t("Use each card once, with + − × ÷. Fractions on the way are fine.")],
];
const KEYS = [
  t("At a keyboard"),
  t("Space slaps and S says stuck. Type (8+7)+(10-1) and press Enter."),
];

/** @param {Visit} visit */
export async function show(visit) {
  const { board, entry, aside, sheet, controls, offer } = await soloTable(visit, t("How to play"));
  /** @param {string} text */
  const tell = (text) => {
    announce(text);
    return el("p", "lead", text);
  };

  let stopped = 0;
  const lead = () => {
    guide(entry, board, LINES);
    clearTimeout(stopped);
    stopped = setTimeout(() => {
      if (entry.note.matches(".urgent")) return;
      entry.note.prepend(el("small", {}, t("In a game, a long stop loses the round.")));
    }, STOPPED_MS);
  };
  const write = () => {
    play("slap");
    entry.begin(CARDS);
    fill(aside, entry.note);
    fill(sheet, entry.paper);
    fill(controls, entry.signs);
    lead();
    announce(entry.note.textContent ?? "");
    entry.focus();
  };
  entry.onChange = lead;
  entry.onAnswer = async (text) => {
    const verdict = await judge(entry, CARDS, text);
    if (verdict?.outcome !== "correct") return;
    entry.end();
    pointAt(entry, board);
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
  const rules = hasTouchOnly() ? THE_REST : [...THE_REST, KEYS];
  const problem = el("p", { class: "problem", role: "alert" });
  page(
    main,
    t("How to play"),
    ...rules.map(([rule, detail]) => el("div", "rule", el("h2", {}, rule), el("p", {}, detail))),
    el(
      "div",
      "send",
      problem,
      startButton("primary", () => ({}), problem, t("Now play a game")),
    ),
  );
  focusHeading(main);
}
