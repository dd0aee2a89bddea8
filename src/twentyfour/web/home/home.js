// Play, the first screen.

/** @import {Visit} from "../types.js" */
import { drawHand, withSuits } from "../cards/card.js";
import { isSite } from "../lib/address.js";
import { ask } from "../lib/application.js";
import { button, el, loadStyle } from "../lib/dom.js";
import { languageButton } from "../lib/languages.js";
import { loaded } from "../lib/loading.js";
import { askHome, workFor } from "../lib/own-games.js";
import { t, tn } from "../lib/text.js";
import { backupOffer } from "../players/backup.js";
import { playerChip } from "../players/chip.js";
import { showChoices } from "./choices.js";
import { drawLadder } from "./ladder.js";
import { tabPage } from "./tabs.js";
import { carryOn } from "./unfinished.js";

/** @param {string} href @param {string} look @param {string} label
 * @param {string | false} [detail] */
const link = (href, look, label, detail) =>
  el("a", { href, class: `button ${look}` }, label, detail && el("small", {}, detail));

/** @param {Visit} visit */
export async function show({ main, signal }) {
  const [home, offer] = await Promise.all([
    askHome(),
    ask("/page/options"),
    ...["home/home.css", "home/tabs.css"].map(loadStyle),
  ]);
  const work = await workFor(home);
  const cups = home.cups.length
    ? await (await loaded(import("../cup/unfinished.js"))).cupRows(home.cups)
    : [];
  const unfinished = home.games.length > 0;
  const newcomer = !home.played && !unfinished;
  const together = [t("Play with someone"), el("small", {}, t("Here, far away, or a cup"))];
  const streak =
    home.streak > 0 && tn("{count} day in a row", "{count} days in a row", home.streak);
  const code = link("/join", "", t("I have a code"));
  await tabPage(
    main,
    "/",
    t("Twenty-Four"),
    work,
    newcomer && !work && el("p", "lead", t("Make 24 first. Run out of cards to win.")),
    el(
      "div",
      "ways-to-play",
      drawLadder(offer, home, newcomer),
      el(
        "div",
        "others",
        (unfinished || cups.length > 0) && carryOn(home, offer, cups, signal),
        button("button way", chooseCompany, ...together),
        link("/daily", "daily-link", t("Daily"), streak),
        isSite ? backupOffer(home, code) : code,
        el("footer", {}, link("/teach", "plain", t("For teachers")), languageButton()),
      ),
    ),
  );
  main.classList.add("home");
  main.firstElementChild?.prepend(drawHand(withSuits([2, 4])));
  main.firstElementChild?.append(playerChip(home));
}

const chooseCompany = () =>
  showChoices(
    t("Play with someone"),
    link(
      "/new/same-screen",
      "way",
      t("Two on this screen"),
      t("Evenly matched, or child and grown-up"),
    ),
    link("/new/friend", "way", t("Invite a friend"), t("Send a link. No account.")),
    link("/cup", "way", t("A cup"), t("For three or more")),
  );
