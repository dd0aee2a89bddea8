// What the static site shows in place of a screen that needs a second device.

/** @import {Visit} from "../types.js" */
import { here } from "../lib/address.js";
import { el, notice } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @param {Visit} visit */
export function show({ main }) {
  const { pathname, search, hash } = here();
  const { server } = document.documentElement.dataset;
  const { title, why, instead } = about(pathname.split("/")[1]);
  const there =
    server &&
    el(
      "a",
      { href: server + pathname + search + hash, class: "button primary" },
      t("Go to {server}", { server: new URL(server).host }),
    );
  const links = Object.entries(instead).map(([href, label]) =>
    el("a", { href, class: "button" }, label),
  );
  notice(main, title, why, there, ...links);
}

/** @param {string} screen
 * @returns {{title: string, why: string, instead: Record<string, string>}} */
function about(screen) {
  switch (screen) {
    case "new":
      return {
        title: t("Invite a friend"),
        why: t("Playing on two devices needs a server, and this site has none."),
        instead: { "/new/same-screen": t("Two on this screen") },
      };
    case "teach":
      return {
        title: t("For teachers"),
        why: t("Running a class needs a server, and this site has none."),
        instead: {
          "/together": t("One hand together"),
          "/worksheet": t("Print a worksheet"),
          "/privacy": t("Privacy"),
        },
      };
    default:
      return {
        title: t("This needs a server"),
        why: t("Codes, cards and lessons work only on the server that they came from."),
        instead: {},
      };
  }
}
