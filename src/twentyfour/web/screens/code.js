// "I have a code": a game's, a lesson's, or the key on a player's or a teacher's card.

import { here } from "../lib/address.js";
import { ask, Refusal } from "../lib/application.js";
import { AS_TYPED, el, loadStyle, page } from "../lib/dom.js";
import { form } from "../lib/fields.js";
/** @import {Visit} from "../types.js" */
import { languageButton } from "../lib/languages.js";
import { go } from "../lib/navigation.js";
import { t } from "../lib/text.js";
import { pathForKeyCard } from "../players/key-card-entry.js";

// A code has 6 characters and a key 16, so one that is mistyped is still told apart.
const LONGEST_CODE = 11;
// Finds a link anywhere in a pasted message, with any host, since a server may have several.
// A lesson's link with a code after its # is not matched: the code is used.
const LINK = /\/game\/[0-9a-f]+|\/lesson\/[0-9a-f]+\b(?!#)/i;
// Any other link counts only for what follows its #.
const OTHER_LINK = /https?:\/\/\S*/gi;

/** @param {Visit} visit */
export async function show({ main }) {
  await Promise.all([loadStyle("styles/forms.css"), loadStyle("screens/invite.css")]);
  // A lesson's QR code brings its code along.
  const scanned = here().hash.slice(1);
  const input = el("input", {
    ...AS_TYPED,
    class: "code",
    autocapitalize: "characters",
    autofocus: true,
    "aria-label": t("Code"),
    value: scanned,
  });
  input.addEventListener("input", () => {
    input.style.fontSize = input.value.length > LONGEST_CODE ? "1.125rem" : "";
  });
  const find = async () => go(await pathFor(input.value), { replace: Boolean(scanned) });
  const lead = t("Type the code from your friend or your teacher, or the key on your card.");
  const asking = form(t("Go"), find, el("p", "lead", lead), input);
  page(main, t("I have a code"), asking);
  main.firstElementChild?.append(languageButton());
  if (scanned) asking.dispatchEvent(new Event("submit"));
}

/** @param {string} typed or a whole link, pasted */
async function pathFor(typed) {
  const linked = typed.match(LINK);
  if (linked) return linked[0].toLowerCase();
  const written = typed.match(/\S#(\S+)/)?.[1] ?? typed.replace(OTHER_LINK, "");
  const code = written.replace(/[^\p{L}\p{N}]/gu, "").slice(0, 40);
  if (!code) throw new Refusal("no_code", t("Type the six letters and numbers first."));
  if (code.length <= LONGEST_CODE) {
    const { kind, id } = await ask("/page/codes", { code });
    return kind === "game" ? `/game/${id}` : `/${kind}/${id}#${code}`;
  }
  return pathForKeyCard(code);
}
