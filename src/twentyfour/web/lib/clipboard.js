// Copying, also on plain http, where there is no `navigator.clipboard`.

import { t } from "./text.js";

/** Copy a field's text, leave it selected, and say in `status` whether that worked.
 * @param {HTMLInputElement | HTMLTextAreaElement} field @param {Element} status
 * @param {string} done what to say if it did */
export async function copyAndSay(field, status, done) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = done;
  } catch {
    const failed = t("That did not copy. The text is selected: copy it yourself.");
    status.textContent = document.execCommand("copy") ? done : failed;
  }
}
