// A pupil who is at no table, and why.

/** @import {PupilScreen} from "../../wire.js" */
/** @import {Setting, Update} from "./pupil.js" */
import { face } from "../../faces/face.js";
import { button, el, fill, setText } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { GoalBar } from "../progress.js";
import { redraw } from "../redraw.js";
import { drawFarewell } from "./farewell.js";

/** @param {Setting} setting @returns {Update} */
export function waiting({ main, leave }) {
  const [portrait, name, headline, detail] = [el("div"), el("h1"), el("h2"), el("p", "lead")];
  const [own, lastWord] = [el("p", "lead"), el("div")];
  const goal = new GoalBar();
  const notMe = button("button plain", leave, t("That is not me"));
  main.className = "page between-games";
  const news = el("div", { role: "status" }, headline, detail);
  fill(main, portrait, name, news, lastWord, goal.element, own, notMe);

  return (screen) => {
    const { you, phase, status, won, rounds, farewell } = screen;
    // A typed name has no face until the teacher accepts it.
    const portrayed = status !== "knocking" && you.face;
    redraw(portrait, portrayed, () => [portrayed && face(portrayed)]);
    setText(name, you.name);
    const [first, second] = newsOf(screen);
    setText(headline, first);
    setText(detail, second);
    goal.element.hidden = !screen.goal || phase === "gathering";
    if (screen.goal) goal.set(screen.goal);
    redraw(lastWord, farewell, () => [farewell && drawFarewell(farewell)]);
    lastWord.hidden = !farewell;
    main.classList.toggle("closing", Boolean(farewell));
    setText(own, rounds && won && !farewell ? t("Rounds that you have won: {won}", { won }) : "");
    notMe.hidden = status === "removed";
  };
}

/** @param {PupilScreen} screen */
function newsOf({ status, phase }) {
  if (status === "knocking") return [t("Nearly in"), t("Your teacher will let you in.")];
  if (status === "removed")
    return [t("You are sitting out"), t("Your teacher can bring you back in.")];
  if (phase === "gathering") return [t("You are in!"), t("Your teacher will start the games.")];
  if (phase === "paused") return [t("Paused"), t("Look at your teacher.")];
  if (phase === "worked") return [t("Look at the board"), t("Your teacher is showing a hand.")];
  if (phase === "time_up") return [t("Time is up"), t("Look at your teacher.")];
  return [t("Get ready…"), t("Finding you a partner.")];
}
