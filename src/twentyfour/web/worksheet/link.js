// The teacher's link to a sheet, to keep or to send to a colleague.

import { linkTo } from "../lib/address.js";
import { copyAndSay } from "../lib/clipboard.js";
import { button, el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";

export function drawTeachersLink() {
  const title = t("Link with the key");
  const field = el("input", { readonly: true, "aria-label": title });
  const status = el("p", { class: "hint", role: "status" });
  const copy = () => copyAndSay(field, status, t("Copied. Keep it from the class."));
  const element = el(
    "details",
    "worksheet-link",
    el("summary", {}, title),
    el("div", "stack", field, button("button", copy, t("Copy the link")), status),
  );
  /** @param {URLSearchParams} query */
  const show = (query) => {
    field.value = linkTo(`/worksheet?${query}`);
    fill(status);
  };
  return { element, show };
}
