// The album: every hand that makes 24, under its idea. Any of them can be played from here.

/** @import {Visit} from "../types.js" */
/** @import {AlbumPage} from "../wire.js" */
import { askAsDevice } from "../lib/application.js";
import { el } from "../lib/dom.js";
import { listOfValues } from "../lib/format.js";
import { t, tn } from "../lib/text.js";
import { showGone } from "../players/picker.js";
import { openProfile } from "../practice/profile.js";
import { outOf } from "../practice/words.js";
import { albumCount } from "./album-cover.js";
import { pageBelowMe } from "./me-page.js";

const NEW_AT_ONCE = 5;

/** @param {number[][]} hands */
const practising = (hands) => `/practice?hands=${hands.map((hand) => hand.join("-")).join(",")}`;

/** @param {Visit} visit */
export async function show({ main }) {
  const profile = await openProfile();
  if (profile.gone) return showGone(main, profile.players);
  const album = await askAsDevice("/page/progress/album", { player: profile.player });
  await pageBelowMe(
    main,
    t("My album"),
    profile,
    profile.problem && el("p", "problem", profile.problem),
    el(
      "div",
      {},
      el("h2", {}, albumCount(album)),
      el("p", "hint", t("Solve a hand with no hint, anywhere, and it is yours to keep.")),
    ),
    el("div", "album-pages", ...album.map(drawPage)),
  );
}

/** @param {AlbumPage} page */
function drawPage(page) {
  const { idea, name, hands, solved } = page;
  const filled = el("i");
  filled.style.width = `${(100 * solved.length) / hands.length}%`;
  const count = el("span", {}, outOf(solved.length, hands.length));
  const summary = el("summary", {}, el("b", {}, name), count, el("span", "album-bar", filled));
  const fold = el("details", { "data-idea": idea }, summary);
  // There are hundreds, so they are made only when the page is opened.
  fold.addEventListener("toggle", () => fold.append(...drawHands(page)), { once: true });
  return fold;
}

/** @param {AlbumPage} page */
function drawHands({ hands, solved }) {
  const left = hands.filter((_, place) => !solved.includes(place));
  // Spread over the page, since neighbours are much alike.
  const apart = Math.max(1, Math.floor(left.length / NEW_AT_ONCE));
  const next = left.filter((_, place) => place % apart === 0).slice(0, NEW_AT_ONCE);
  const offer = tn("Try {count} new hand", "Try {count} new hands", next.length);
  return [
    next.length
      ? el("a", { href: practising(next), class: "button primary" }, offer)
      : el("p", "lead", t("You solved them all!")),
    el("div", "stickers", ...hands.map((hand, at) => drawSticker(hand, solved.includes(at)))),
  ];
}

/** @param {number[]} hand @param {boolean} got */
function drawSticker(hand, got) {
  const cards = listOfValues(hand);
  const label = got ? t("{cards}: solved", { cards }) : t("{cards}: not yet", { cards });
  const values = hand.map((value) => el("span", {}, `${value}`));
  return el("a", { href: practising([hand]), class: got && "got", "aria-label": label }, ...values);
}
