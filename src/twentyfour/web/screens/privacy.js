// /privacy: what is kept about a child, and who sees it.

/** @import {Visit} from "../types.js" */
import { isSite } from "../lib/address.js";
import { ask } from "../lib/application.js";
import { el, loadStyle, marked, page } from "../lib/dom.js";
import { languageButton } from "../lib/languages.js";
import { t } from "../lib/text.js";

/** @param {Visit} visit */
export async function show({ main }) {
  const [{ summary, sections }] = await Promise.all([
    isSite ? ask("/page/privacy/site") : ask("/page/privacy"),
    loadStyle("screens/privacy.css"),
  ]);
  const drawn = sections.map(({ title, points }) =>
    el(
      "section",
      {},
      el("h2", {}, title),
      el("ul", {}, ...points.map((point) => el("li", {}, ...marked(point)))),
    ),
  );
  page(main, t("Privacy"), el("p", "lead", summary), ...drawn);
  main.firstElementChild?.append(languageButton());
  main.classList.add("privacy");
}
