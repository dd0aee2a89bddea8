// Picks the screen from the address. Each screen's code loads only when it is opened.

/** @import {Visit} from "./types.js" */
import { focusHeading, messageOf, notice } from "./lib/dom.js";
import { followLinks } from "./lib/navigation.js";

/** @type {Record<string, () => Promise<{show: (visit: Visit) => unknown}>>} */
const SCREENS = {
  "": () => import("./screens/home.js"),
  new: () => import("./screens/setup.js"),
  game: () => import("./screens/game.js"),
  join: () => import("./screens/code.js"),
  learn: () => import("./screens/learn.js"),
  practice: () => import("./practice/practice.js"),
  daily: () => import("./practice/daily.js"),
  progress: () => import("./progress/progress.js"),
  games: () => import("./review/games.js"),
  review: () => import("./review/review.js"),
  solver: () => import("./solver/solver.js"),
  worksheet: () => import("./worksheet/worksheet.js"),
};

let visit = new AbortController();

async function showScreen() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [, name, id = ""] = location.pathname.split("/");
  // A new element, so that a screen that was left while it loaded has nowhere to draw.
  const main = document.createElement("main");
  try {
    const screen = Object.hasOwn(SCREENS, name) && (await SCREENS[name]());
    if (!screen) notice(main, "No such page", "Check the address.");
    else if (!signal.aborted) await screen.show({ main, id, signal });
  } catch (error) {
    notice(main, "That did not open", messageOf(error));
  }
  if (signal.aborted) return;
  document.querySelector("main")?.replaceWith(main);
  scrollTo(0, 0);
  focusHeading(main);
}

followLinks(showScreen);
showScreen();
