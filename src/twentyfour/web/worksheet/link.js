// The teacher's link to a sheet, to keep or to send to a colleague.

import { copyText } from "../lib/clipboard.js";
import { button, el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";

export function drawTeachersLink() {
  const title = t("Link with the key");
  const field = el("input", { readonly: true, "aria-label": title });
  const status = el("p", { class: "hint", role: "status" });
  const copy = async () => {
    const copied = await copyText(field);
    fill(
      status,
      copied
        ? t("Copied. Keep it from the class.")
        : t("That did not copy. The text is selected: copy it yourself."),
    );
  };
  const element = el(
    "details",
    "worksheet-link",
    el("summary", {}, title),
    el("div", "stack", field, button("button", copy, t("Copy the link")), status),
  );
  /** @param {URLSearchParams} query */
  const show = (query) => {
    field.value = new URL(`/worksheet?${query}`, location.href).href;
    fill(status);
  };
  return { element, show };
}
