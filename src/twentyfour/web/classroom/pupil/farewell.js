// How a lesson ends for a pupil: what they did well, and one thing to try.

/** @import {Farewell} from "../../wire.js" */
import { el } from "../../lib/dom.js";
import { t } from "../../lib/text.js";

/** @param {Farewell} farewell */
export const drawFarewell = ({ well, idea_name, thought, example }) =>
  el(
    "div",
    "farewell",
    el("section", {}, el("h2", {}, t("Well done!")), ...well.map((line) => el("p", {}, line))),
    el(
      "section",
      {},
      el("h2", {}, t("One thing to try: {idea}", { idea: idea_name })),
      el("p", {}, thought),
      el("b", {}, `${example} = 24`),
    ),
  );
