// Learn: the course's eight units, and the other ways to get better alone.

/** @import {Visit} from "../types.js" */
/** @import {ListedUnit} from "../wire.js" */
import { tabPage } from "../home/tabs.js";
import { askAsDevice } from "../lib/application.js";
import { today } from "../lib/days.js";
import { el, loadStyle, notice } from "../lib/dom.js";
import { loaded } from "../lib/loading.js";
import { workFor } from "../lib/own-games.js";
import { t } from "../lib/text.js";
import { playerChip } from "../players/chip.js";
import { drawUnsaved, openProfile } from "../practice/profile.js";
import { drawMedal } from "./medal.js";

/** @param {Visit} visit */
export async function show(visit) {
  const { main, id } = visit;
  const [profile] = await Promise.all([openProfile(), loadStyle("course/course.css")]);
  // The units can be played even while progress cannot be read.
  const player = profile.unread ? null : profile.player;
  const course = await askAsDevice("/page/course", { player, day: today() });
  if (id) {
    const unit = course.units.find(({ idea }) => idea === id);
    if (!unit) return notice(main, t("No such page"), t("Check the address."));
    const { showUnit } = await loaded(import("./unit.js"));
    return showUnit(visit, profile, course, unit.idea);
  }
  // However many are due, only one asks for a visit.
  const due = course.units.find(({ state }) => state === "due");
  const rows = course.units.map((unit) => drawUnit(unit, unit.idea === course.next, unit === due));
  await tabPage(
    main,
    "/course",
    t("Eight ways to see 24"),
    profile.problem && drawUnsaved(profile.problem),
    await workFor(profile),
    el("ol", "course-units", ...rows),
    el(
      "div",
      "course-more",
      el("a", { href: "/practice", class: "button" }, t("Practice")),
      el("a", { href: "/solver", class: "button" }, t("Solver")),
      el("a", { href: "/learn", class: "button" }, t("How to play")),
    ),
  );
  main.firstElementChild?.append(playerChip(profile));
}

/** @param {ListedUnit} unit @param {boolean} isNext @param {boolean} isBack */
function drawUnit(unit, isNext, isBack) {
  const { idea, name, example, state } = unit;
  const link = el(
    "a",
    {
      href: `/course/${idea}${isBack ? "?again" : ""}`,
      class: isNext ? "unit-next" : isBack && "unit-back",
    },
    drawMedal(unit, state !== "new"),
    el("span", "course-name", el("b", {}, name), el("small", {}, example)),
    (isNext || isBack) && el("b", "course-go", isBack ? t("2 more hands") : t("Go!")),
  );
  return el("li", {}, link);
}
