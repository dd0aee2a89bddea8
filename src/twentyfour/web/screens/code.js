// Joining by the short code.

import { el, loadStyle, page } from "../lib/dom.js";
import { AS_TYPED, form } from "../lib/fields.js";
import { go } from "../lib/navigation.js";
import { ask, Refusal } from "../lib/server.js";
/** @import {Visit} from "../types.js" */
import { t } from "../lib/text.js";

/** @param {Visit} visit */
export async function show({ main }) {
  await Promise.all([loadStyle("styles/forms.css"), loadStyle("screens/invite.css")]);
  const input = el("input", {
    ...AS_TYPED,
    class: "code",
    autocapitalize: "characters",
    autofocus: true,
    "aria-label": t("Code"),
  });
  const find = async () => {
    const code = input.value.replace(/[^\p{L}\p{N}]/gu, "").slice(0, 40);
    if (!code) throw new Refusal("no_code", t("Type the six letters and numbers first."));
    const { id } = await ask(`/api/v1/codes/${encodeURIComponent(code)}`);
    go(`/game/${id}`);
  };
  const lead = el("p", "lead", t("Type the code on your friend's screen."));
  page(main, t("Join a game"), form(t("Find the game"), find, lead, input));
}
