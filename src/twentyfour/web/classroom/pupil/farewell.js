// How a lesson ends for a pupil: what they did well, and one thing to try.

/** @import {Visit} from "../../types.js" */
/** @import {Farewell, PupilScreen} from "../../wire.js" */
import { askOnce } from "../../lib/application.js";
import { announce, el, notice } from "../../lib/dom.js";
import { sentences } from "../../lib/format.js";
import { t } from "../../lib/text.js";

/** The token of a sign-in that ended on this page, before a reload. It opens only the farewell,
 * which has no name in it, and only for some minutes. @returns {string | undefined} */
export const signedOutAs = () => history.state?.signedOutAs;

/** @param {Visit} visit @param {string} token @param {PupilScreen} [last] that they were sent */
export async function showFarewell({ main, id, signal }, token, last) {
  // This also takes the place of any unsent answer.
  history.replaceState({ signedOutAs: token }, "");
  notice(main, t("Thanks for playing!"), t("The lesson has ended, and you are signed out."));
  const asking = () => askOnce(`/page/lessons/${id}/farewell`, { token }).catch(() => undefined);
  const farewell = (last?.phase === "ended" ? last : await asking())?.farewell;
  if (!farewell || signal.aborted) return;
  main.querySelector(".lead")?.before(drawFarewell(farewell));
  announceFarewell(farewell);
}

/** @param {string} idea */
const toTry = (idea) => t("One thing to try: {idea}", { idea });

/** @param {Farewell} farewell */
function announceFarewell({ well, idea_name, thought }) {
  for (const words of [sentences(...well), toTry(idea_name), thought]) announce(words);
}

/** @param {Farewell} farewell */
export const drawFarewell = ({ well, idea_name, thought, example }) =>
  el(
    "div",
    "farewell",
    el("section", {}, el("h2", {}, t("Well done!")), ...well.map((line) => el("p", {}, line))),
    el(
      "section",
      {},
      el("h2", {}, toTry(idea_name)),
      el("p", {}, thought),
      el("b", {}, `${example} = 24`),
    ),
  );
