// Sentences in the reader's language. The English is the key: a whole sentence, as a literal.

/** @typedef {Record<string, string | number>} Values */

/** By English sentence: its translation, or one for each plural form.
 * @type {Record<string, any>} */
let catalogue = {};

/** @param {typeof catalogue} sentences */
export function useCatalogue(sentences) {
  catalogue = sentences;
}

/** For `Intl`. */
export const language = () => document.documentElement.lang;

/** @param {string} sentence @param {Values} values */
const filled = (sentence, values) => sentence.replace(/{(\w+)}/g, (_, name) => `${values[name]}`);

/** @param {string} english @param {Values} [values] */
export const t = (english, values = {}) => filled(catalogue[english] ?? english, values);

/** A sentence that depends on a number, which fills the place `{count}`.
 * @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function tn(one, many, count, values) {
  const form = catalogue[one]?.[new Intl.PluralRules(language()).select(count)];
  return filled(form ?? (count === 1 ? one : many), { ...values, count });
}
