// Picks the screen from the address. Each screen's code loads only when it is opened.

import { here, isSite } from "./lib/address.js";
import { fetchFile } from "./lib/application.js";
/** @import {Visit} from "./types.js" */
import { button, focusHeading, messageOf, notice } from "./lib/dom.js";
import { loaded, reloadIfUpgraded } from "./lib/loading.js";
import { followLinks } from "./lib/navigation.js";
import "./lib/press.js";
import { addCatalogue, language, t } from "./lib/text.js";
import { migrate } from "./migration.js";

/** @type {Record<string, () => Promise<{show: (visit: Visit) => unknown}>>} */
const SCREENS = {
  "": () => import("./home/home.js"),
  new: () => import("./setup/setup.js"),
  game: () => import("./screens/game.js"),
  join: () => import("./screens/code.js"),
  learn: () => import("./screens/tutorial.js"),
  course: () => import("./course/course.js"),
  homework: () => import("./homework/homework.js"),
  practice: () => import("./practice/practice.js"),
  daily: () => import("./daily/daily.js"),
  progress: () => import("./progress/progress.js"),
  album: () => import("./progress/album.js"),
  charts: () => import("./progress/charts.js"),
  games: () => import("./progress/past-games.js"),
  player: () => import("./players/player.js"),
  card: () => import("./players/key-card.js"),
  privacy: () => import("./screens/privacy.js"),
  review: () => import("./review/review.js"),
  solver: () => import("./solver/solver.js"),
  worksheet: () => import("./worksheet/worksheet.js"),
  teach: () => import("./classroom/teacher/teach.js"),
  projector: () => import("./classroom/projector/projector.js"),
  lesson: () => import("./classroom/pupil/pupil.js"),
  cup: () => import("./cup/cup.js"),
  together: () => import("./classroom/projector/alone.js"),
};
/** The screens whose sentences a player does not download: see `locales/page.py`. */
const TEACHERS = ["teach", "worksheet"];
/** The screens that need a second device. On the static site they only say so. */
const NEEDS_SERVER = /^\/(new\/friend|join|teach|projector|lesson)(\/|$)/;

/** @param {string} name */
const codeOf = (name) =>
  isSite && NEEDS_SERVER.test(here().pathname) ? import("./site/needs-server.js") : SCREENS[name]();

let visit = new AbortController();
/** The addresses of the catalogues that `t` has. @type {Set<string>} */
const catalogues = new Set();
/** @type {Promise<void> | undefined} */
let migrating;

/** English needs none. @param {"players" | "teachers"} part */
async function loadCatalogue(part) {
  const { href } = new URL(`catalogues/${part}/${language()}.json`, import.meta.url);
  if (language() === "en" || catalogues.has(href)) return;
  const reply = await fetchFile(href);
  if (!reply.ok) throw reply;
  addCatalogue(await reply.json());
  catalogues.add(href);
}

async function showScreen() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [, name, id = ""] = here().pathname.split("/");
  // A new element, so that a screen that was left while it loaded has nowhere to draw.
  const main = document.createElement("main");
  try {
    // First, since a screen's module may put sentences together as it loads.
    await loaded(loadCatalogue("players"));
    if (TEACHERS.includes(name)) await loaded(loadCatalogue("teachers"));
    migrating ??= migrate();
    await migrating;
    const screen = Object.hasOwn(SCREENS, name) && (await loaded(codeOf(name)));
    if (!screen) notice(main, t("No such page"), t("Check the address."));
    else if (!signal.aborted) await screen.show({ main, id, signal });
  } catch (error) {
    const again = button("button primary", showScreen, t("Try again"));
    if (await reloadIfUpgraded()) return;
    notice(main, t("That did not open"), messageOf(error), again);
  }
  if (signal.aborted) return;
  document.querySelector("main")?.replaceWith(main);
  scrollTo(0, 0);
  focusHeading(main);
}

// A file that a screen loads later fails if the server has been upgraded meanwhile.
addEventListener("unhandledrejection", reloadIfUpgraded);
// The choice has been kept. Left in the address, it would travel with a copied link.
const address = new URL(location.href);
if (address.searchParams.has("lang")) {
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
}
followLinks(showScreen);
showScreen();
