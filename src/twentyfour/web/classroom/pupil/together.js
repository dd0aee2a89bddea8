// Together, for a pupil: the room's one hand, and as many ways as they can send.

/** @import {PupilScreen, TogetherView} from "../../wire.js" */
/** @import {Setting, Update} from "./pupil.js" */
import { withSuits } from "../../cards/card.js";
import { judge } from "../../cards/judge.js";
import { soloTable } from "../../cards/solo.js";
import { ask } from "../../lib/application.js";
import { announce, button, el, fill, focusHeading, messageOf, setText } from "../../lib/dom.js";
import { play } from "../../lib/sound.js";
import { t, tn } from "../../lib/text.js";
import { redraw } from "../redraw.js";

/** @param {Setting} setting @returns {Update} */
export function together(setting) {
  /** @type {Promise<(ways: string[]) => void> | undefined} */
  let laid;
  return async ({ together: hand, your_ways }) => {
    if (!hand) return;
    laid ??= layTable(setting, hand);
    (await laid)(your_ways);
  };
}

/** @param {Setting} setting @param {TogetherView} hand */
async function layTable(setting, { number, cards: values }) {
  const { main, id, token } = setting;
  const solo = await soloTable(setting, t("How many ways?"));
  const { entry, aside, sheet, controls, detail, tools } = solo;
  const cards = withSuits(values);
  const list = el("ol", "own-ways");
  const close = button("button primary", () => dialog.close(), t("Back to the cards"));
  const title = t("Your ways");
  const dialog = el("dialog", { "aria-label": title }, el("div", "stack", list, close));
  const open = button("button", () => dialog.showModal(), title);
  main.classList.add("in-lesson");
  fill(tools, open, dialog);
  fill(aside, entry.note);
  fill(sheet, entry.paper);
  fill(controls, entry.signs);

  entry.onAnswer = async (written) => {
    const verdict = await judge(entry, cards, written);
    if (verdict?.outcome !== "correct") return;
    const { text } = verdict;
    try {
      const { way, news } = await ask(`/page/lessons/${id}/way`, { token, number, text });
      const words = {
        new: t("{way} makes 24! Now find another way.", { way }),
        had_it: t("Right, but that is the same as {way}. Find another way.", { way }),
        turned_over: t("Right! But the class has already seen {way}. Find another way.", { way }),
      }[news];
      entry.begin(cards);
      setText(entry.note, words);
      announce(words);
      if (news === "new") play("won");
    } catch (error) {
      entry.say(messageOf(error));
    }
  };
  entry.begin(cards);
  focusHeading(main);

  return (/** @type {PupilScreen["your_ways"]} */ ways) => {
    const found = tn("You have found {count} way", "You have found {count} ways", ways.length);
    setText(detail, ways.length ? found : t("No race: take your time"));
    open.hidden = !ways.length;
    redraw(list, ways, () => ways.map((way) => el("li", {}, way)));
  };
}
