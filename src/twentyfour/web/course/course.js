// Learn: the ways to get better alone.

/** @import {Visit} from "../types.js" */
import { tabPage } from "../home/tabs.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @param {Visit} visit */
export const show = ({ main }) =>
  tabPage(
    main,
    "/course",
    t("Learn"),
    el("a", { href: "/learn", class: "button" }, t("How to play")),
    el("a", { href: "/practice", class: "button" }, t("Practice")),
    el("a", { href: "/solver", class: "button" }, t("Solver")),
  );
