// The list of languages, each under its own name.

import { ask } from "./application.js";
import { button, el, iconButton, showDialog } from "./dom.js";
import { language, t } from "./text.js";

/** The page loads anew in that language, and the choice is kept. @param {string} code */
function choose(code) {
  const address = new URL(location.href);
  address.searchParams.set("lang", code);
  location.replace(address);
}

/** A globe, since whoever needs it may not be able to read the page. */
export const languageButton = () =>
  iconButton("button plain globe", openLanguages, "", t("Language"));

async function openLanguages() {
  const { languages } = await ask("/page/languages");
  const choices = Object.entries(languages).map(([code, name]) => {
    const spoken = code === language();
    const act = () => (spoken ? dialog.close() : choose(code));
    const choice = button(spoken ? "button primary" : "button", act, name);
    choice.lang = code;
    choice.autofocus = spoken;
    choice.setAttribute("translate", "no");
    choice.setAttribute("aria-current", String(spoken));
    return choice;
  });
  const cancel = button("button plain", () => dialog.close(), t("Cancel"));
  const dialog = showDialog(
    { "aria-label": t("Language") },
    el("div", "stack", ...choices, cancel),
  );
}
