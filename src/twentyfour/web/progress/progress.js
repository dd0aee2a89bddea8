// Me: the album at a glance, what to learn next, and the ways down to games and charts.

import { drawWon } from "../cup/won.js";
import { isSite } from "../lib/address.js";
/** @import {Visit} from "../types.js" */
/** @import {HeadToHead} from "../wire.js" */
import { askAsDevice } from "../lib/application.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { ownScreenName, showGone } from "../players/picker.js";
import { openProfile } from "../practice/profile.js";
import { drawCover } from "./album-cover.js";
import { drawNext } from "./ideas.js";
import { mePage, nothingYet } from "./me-page.js";
import { wonAndLost } from "./records.js";

/** @param {string} href @param {string} label @param {string | false} [detail] */
const link = (href, label, detail) =>
  el("a", { href, class: "button" }, label, detail && el("small", {}, detail));

/** @param {Visit} visit */
export async function show({ main }) {
  const profile = await openProfile();
  const { player, problem } = profile;
  if (profile.gone) return showGone(main, profile.players);
  const warning = problem && el("p", "problem", problem);
  if (profile.unread) return mePage(main, t("My progress"), profile, warning);
  const [album, games, won] = await Promise.all([
    askAsDevice("/page/progress/album", { player }),
    player !== null && askAsDevice("/page/progress/games", { player }),
    player !== null && askAsDevice("/page/cups/won", { player }),
  ]);
  const played = games && (games.speeds.length > 0 || profile.history.length > 0);
  const begun = played || album.some(({ solved }) => solved.length);
  await mePage(
    main,
    t("My progress"),
    profile,
    warning,
    drawCover(album),
    won && won.length > 0 && (await drawWon(won)),
    games && begun ? drawNext(games) : nothingYet(),
    !begun && link("/practice", t("Practise")),
    el(
      "div",
      "me-links",
      link("/games", t("My games"), games && inAll(games.records)),
      link("/charts", t("My charts"), t("Speed and practice")),
      player !== null && link(`/player?player=${player}`, ownScreenName()),
    ),
    // The static site has no cards, and says for itself if it cannot save.
    !isSite &&
      !canRemember() &&
      el(
        "small",
        "hint",
        t(
          "This browser blocks storage, so it may lose sight of this progress. A player card brings it back.",
        ),
      ),
  );
}

/** @param {HeadToHead[]} records */
function inAll(records) {
  /** @param {"won" | "lost"} which */
  const total = (which) => records.reduce((sum, record) => sum + record[which], 0);
  return records.length > 0 && wonAndLost({ won: total("won"), lost: total("lost") });
}

function canRemember() {
  try {
    return localStorage.length > 0;
  } catch {
    return false;
  }
}
