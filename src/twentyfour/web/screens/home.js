/** @import {Visit} from "../types.js" */
/** @import {SavedGame} from "../lib/saved-games.js" */
import { drawHand, withSuits } from "../cards/card.js";
import { el, fill, iconButton, loadStyle } from "../lib/dom.js";
import { forgetGame, savedGames } from "../lib/saved-games.js";

const WAYS = [
  ["computer", "Play the computer", "Beginner to champion"],
  ["same-screen", "Two on this screen", "One tablet or one keyboard"],
  ["friend", "Invite a friend", "Send a link. No account."],
];
const LINKS = [
  ["/learn", "How to play"],
  ["/join", "I have a code"],
  ["/practice", "Practice"],
  ["/daily", "Daily"],
  ["/solver", "Solver"],
  ["/worksheet", "Worksheets"],
  ["/games", "Past games"],
  ["/progress", "Progress"],
];

/** @param {Visit} visit */
export async function show({ main }) {
  await loadStyle("home");
  const unfinished = savedGames()
    .filter((game) => !game.over)
    .map(drawUnfinished);
  const ways = WAYS.map(([opponent, label, detail], at) => {
    const attributes = { href: `/new/${opponent}`, class: `button way ${at ? "" : "primary"}` };
    return el("a", attributes, label, el("small", {}, detail));
  });
  const more = el("summary", "button plain", `${unfinished.length - 2} more`);
  main.className = "page home";
  fill(
    main,
    el(
      "hgroup",
      {},
      drawHand(withSuits([2, 4])),
      el("h1", {}, "Twenty-Four"),
      el("p", "lead", "Make 24 first. Run out of cards to win."),
    ),
    el("div", "stack", ...ways),
    unfinished.length > 0 &&
      el(
        "section",
        "stack",
        el("h2", {}, "Carry on"),
        ...unfinished.slice(0, 2),
        unfinished.length > 2 &&
          el("details", {}, more, el("div", "stack", ...unfinished.slice(2))),
      ),
    el("nav", {}, ...LINKS.map(([href, label]) => el("a", { href, class: "button plain" }, label))),
  );
}

/** @param {SavedGame} game */
function drawUnfinished({ id, names, cards, round, at }) {
  const label = names?.join(" and ") ?? "A new game";
  const stage = round && cards ? `Round ${round} · ${cards.join(" to ")} cards` : "Not started";
  const day = new Date(at).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const forget = () => {
    if (!confirm("Take this game off the list? You cannot get back to it, or to its reviews."))
      return;
    forgetGame(id);
    row.remove();
  };
  const remove = iconButton("button plain", forget, "×", `Remove ${label}`);
  const detail = el("small", {}, `${stage} · ${day}`);
  const link = el("a", { href: `/game/${id}`, class: "button" }, label, detail);
  const row = el("div", "unfinished", link, remove);
  return row;
}
