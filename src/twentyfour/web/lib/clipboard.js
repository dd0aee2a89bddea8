// Copying, also on plain http, where there is no `navigator.clipboard`.

import { t } from "./text.js";

/** Copy a field's text, and say in `status` whether that worked.
 * @param {HTMLInputElement | HTMLTextAreaElement} field @param {Element} status
 * @param {string} done what to say if it did */
export async function copyAndSay(field, status, done) {
  const failed = t("That did not copy. The text is selected: copy it yourself.");
  status.textContent = (await copyText(field)) ? done : failed;
}

/** Copy a field's text, and leave it selected.
 * @param {HTMLInputElement | HTMLTextAreaElement} field @returns {Promise<boolean>} if it worked */
async function copyText(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
