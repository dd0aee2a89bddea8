// Copying, also on plain http, where there is no `navigator.clipboard`.

/** Copy a field's text, and leave it selected.
 * @param {HTMLInputElement | HTMLTextAreaElement} field @returns {Promise<boolean>} if it worked */
export async function copyText(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
