// What an organiser chooses, and how long it will then take.

/** @import {Child} from "../lib/dom.js" */
/** @import {Choice} from "../lib/fields.js" */
/** @import {CupPlanRequest, CupRules} from "../wire.js" */
import { handsMenu } from "../classroom/hands.js";
import { askOnce } from "../lib/application.js";
import { el, fill, messageOf } from "../lib/dom.js";
import { select, toggle } from "../lib/fields.js";
import { sentences } from "../lib/format.js";
import { t, tn } from "../lib/text.js";

/** @param {"lesson" | "far_apart" | "one_screen"} venue */
export function cupChoices(venue) {
  const shared = venue === "one_screen";
  /** @type {Choice[]} */
  const lengths = [1, 2, 3, 5, 10].map((n) => [n, tn("{count} minute", "{count} minutes", n)]);
  /** @type {Choice[]} */
  const counts = [2, 3, 4, 5, 6, 7, 8, 9, 10].slice(0, shared ? 3 : 9).map((n) => [n, `${n}`]);
  /** @type {Choice[]} */
  const paces = [
    ["relaxed", t("Relaxed")],
    ["standard", t("Standard")],
    ["quick", t("Quick")],
  ];
  const hands = handsMenu(t("Any, even impossible"));
  const uneven = el("div", "stack", hands.element, select("pace", t("Pace"), paces, "relaxed"));
  const even = toggle("even", t("Make it even"), t("Slower players get a head start."), shared);
  const details = el(
    "details",
    {},
    el("summary", {}, t("More choices")),
    el(
      "div",
      "stack",
      select("minutes", t("Each game"), lengths, 3),
      select("rounds", t("Rounds, for seven or more"), [["", t("Automatic")], ...counts], ""),
      toggle("final", t("A final"), t("Between the top two."), true),
      !shared && toggle("wait", t("I start each round"), t("Or they start by themselves."), false),
      venue === "far_apart" &&
        toggle("leaders", t("Show only the leaders"), t("Kinder for children."), true),
      even,
      uneven,
    ),
  );
  const follow = () => {
    uneven.hidden = /** @type {HTMLInputElement} */ (even.control).checked;
  };
  even.addEventListener("change", follow);
  follow();

  /** @param {FormData} data @returns {CupRules} */
  const read = (data) => ({
    minutes: Number(data.get("minutes")),
    rounds: Number(data.get("rounds")) || null,
    final: data.has("final"),
    even: data.has("even"),
    by_itself: !data.has("wait"),
    divisions: Number(data.get("divisions") ?? 1),
    leaders_only: venue === "lesson" || data.has("leaders"),
    hardest: hands.hardest(),
    pace: /** @type {NonNullable<CupRules["pace"]>} */ (data.get("pace")),
  });
  return { element: details, read };
}

/** @param {string[]} plan @returns {Child[]} */
export const drawPlan = (plan) => [
  el("b", {}, plan[plan.length - 1]),
  el("span", {}, sentences(...plan.slice(0, -1))),
];

/** Says how long the cup will take, and again whenever its form changes.
 * @param {HTMLFormElement} form @param {(data: FormData) => CupPlanRequest} request */
export function followPlan(form, request) {
  const element = el("p", { class: "cup-plan", role: "status" });
  let latest = 0;
  async function update() {
    const asked = ++latest;
    const said = await askOnce("/page/cups/plan", request(new FormData(form))).then(
      drawPlan,
      (error) => [messageOf(error)],
    );
    if (asked === latest) fill(element, ...said);
  }
  form.querySelector(".send")?.before(element);
  form.addEventListener("change", update);
  return update();
}
