// /homework: what the teacher has set for the player who is here, or one piece of it.

/** @import {Visit} from "../types.js" */
import { Refusal } from "../lib/application.js";
import { el, homeLink, loadStyle, notice, page } from "../lib/dom.js";
import { loaded } from "../lib/loading.js";
import { go } from "../lib/navigation.js";
import { askHome } from "../lib/own-games.js";
import { t } from "../lib/text.js";
import { drawWaiting } from "./banner.js";
import { atHome } from "./source.js";

/** @param {Visit} visit */
export async function show(visit) {
  const { main, id } = visit;
  const title = t("From your teacher");
  const [{ player }] = await Promise.all([askHome(), loadStyle("homework/homework.css")]);
  if (player && id) {
    const { showPiece } = await loaded(import("./piece.js"));
    const ways = { back: homeLink(), onward: () => go("/", { replace: true }) };
    return showPiece(visit, atHome(player), id, ways).catch((error) => {
      if (!(error instanceof Refusal) || error.status >= 500) throw error;
      notice(main, title, t("That work is not here. The teacher may have removed it."));
    });
  }
  const waiting = player ? await atHome(player).waiting() : [];
  if (!waiting.length) return notice(main, title, t("No work is waiting for you."));
  const links = waiting.map((each) => {
    const link = { href: `/homework/${each.work.id}`, class: "button work-waiting" };
    return el("a", link, ...drawWaiting(each));
  });
  page(main, title, ...links);
}
