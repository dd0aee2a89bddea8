/** Attributes that stop a phone from mending what is typed. */
export const AS_TYPED = {
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
};
