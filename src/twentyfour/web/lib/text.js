// Sentences in the reader's language. The English is the key: a whole sentence, as a literal.

/** By English sentence: its translation, or one for each plural form.
 * @type {Record<string, any>} */
let catalogue = {};

/** @param {typeof catalogue} sentences */
export function useCatalogue(sentences) {
  catalogue = sentences;
}

/** For `Intl`. */
export const language = () => document.documentElement.lang;

/** @param {string} sentence @param {any} values */
const filled = (sentence, values) => sentence.replace(/{(\w+)}/g, (_, name) => `${values[name]}`);

/** @type {import("../types.js").Say} */
export const t = (english, ...[values]) => filled(catalogue[english] ?? english, values);

/** A sentence that depends on a number, which fills the place `{count}`.
 * @type {import("../types.js").SayCounted} */
export function tn(one, many, count, ...[values]) {
  const form = catalogue[one]?.[new Intl.PluralRules(language()).select(count)];
  return filled(form ?? (count === 1 ? one : many), { ...values, count });
}
