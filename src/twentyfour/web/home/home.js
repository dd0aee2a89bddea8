// The first screen.

/** @import {Visit} from "../types.js" */
import { drawHand, withSuits } from "../cards/card.js";
import { ask } from "../lib/application.js";
import { el, fill, loadStyle } from "../lib/dom.js";
import { languageButton } from "../lib/languages.js";
import { askHome } from "../lib/own-games.js";
import { t } from "../lib/text.js";
import { playerChip } from "../players/chip.js";
import { drawLadder } from "./ladder.js";
import { carryOn } from "./unfinished.js";

/** @param {string} href @param {string} look @param {string} label @param {string} [detail] */
const link = (href, look, label, detail) =>
  el("a", { href, class: `button ${look}` }, label, detail && el("small", {}, detail));

/** @param {Visit} visit */
export async function show({ main, signal }) {
  const [home, offer] = await Promise.all([
    askHome(),
    ask("/page/options"),
    loadStyle("home/home.css"),
  ]);
  const unfinished = home.games;
  main.className = "home";
  fill(
    main,
    el("header", {}, drawHand(withSuits([2, 4])), el("h1", {}, t("Twenty-Four")), playerChip(home)),
    el("p", "lead", t("Make 24 first. Run out of cards to win.")),
    drawLadder(offer, home, !home.played && unfinished.length === 0),
    el(
      "div",
      "others",
      unfinished.length > 0 && carryOn(home, offer, signal),
      link(
        "/new/same-screen",
        "way",
        t("Two on this screen"),
        t("Evenly matched, or child and grown-up"),
      ),
      link("/new/friend", "way", t("Invite a friend"), t("Send a link. No account.")),
      link("/join", "", t("I have a code")),
      link("/learn", "", t("How to play")),
      el(
        "nav",
        {},
        link("/daily", "plain", t("Daily")),
        link("/practice", "plain", t("Practice")),
        link("/progress", "plain", t("Progress")),
        link("/solver", "plain", t("Solver")),
      ),
    ),
    el(
      "footer",
      {},
      link("/games", "plain", t("Past games")),
      link("/worksheet", "plain", t("Worksheets")),
      link("/teach", "plain", t("For teachers")),
      languageButton(),
    ),
  );
}
