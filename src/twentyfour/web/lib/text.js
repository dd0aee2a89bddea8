// Sentences in the reader's language. The English is the key: a whole sentence, as a literal.

/** Each translation, or one for each plural form.
 * @type {Record<number, any>} */
const catalogue = {};

/** @param {typeof catalogue} sentences */
export function addCatalogue(sentences) {
  Object.assign(catalogue, sentences);
}

/** As in `locales/page.py`. @param {string} english */
const keyOf = (english) =>
  new TextEncoder().encode(english).reduce((key, byte) => (key * 257 + byte) % 999_999_937, 0);

export const language = () => document.documentElement.lang;

/** The language in the browser's own regional form, if it has one, as es-MX. */
export const locale = () =>
  navigator.languages.find((tag) => RegExp(`^${language()}(-\\w+)*$`).test(tag)) ?? language();

/** @param {string} sentence @param {any} values */
const filled = (sentence, values) => sentence.replace(/{(\w+)}/g, (_, name) => `${values[name]}`);

/** @type {import("../types.js").Say} */
export const t = (english, ...[values]) => filled(catalogue[keyOf(english)] ?? english, values);

/** A sentence that depends on a number, which fills the place `{count}`.
 * @type {import("../types.js").SayCounted} */
export function tn(one, many, count, ...[values]) {
  const form = catalogue[keyOf(one)]?.[new Intl.PluralRules(language()).select(count)];
  return filled(form ?? (count === 1 ? one : many), { ...values, count });
}
