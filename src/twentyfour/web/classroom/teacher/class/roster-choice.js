// What the teacher has made of a class list: the columns that she tapped, her ticks and corrections.

/** @import {Roster, RosterRow} from "../../../wire.js" */

/**
 * One pupil that a row may give.
 * @typedef {object} Entry
 * @property {string} read the name as the chosen columns give it
 * @property {RosterRow["kind"]} kind
 * @property {string} [typed] her correction
 * @property {boolean} [wanted] her own tick, once she has touched it
 */

/** @param {Entry} entry */
export const nameOf = (entry) => (entry.typed ?? entry.read).trim();

/** Whatever their case, accents, punctuation or order of words, the same name gives the same key.
 * @param {string} name */
function keyOf(name) {
  const plain = name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’.]/g, "")
    .toLowerCase();
  return joined(plain.split(/[\s,-]+/))
    .split(" ")
    .sort()
    .join(" ");
}

/** As `joined` does in classroom/roster/cells.py. @param {string[]} parts */
const joined = (parts) =>
  parts.filter(Boolean).join(/^[\u3400-\u9fff]+$/.test(parts.join("")) ? "" : " ");

export class RosterChoice {
  /** Whether each chosen column holds a pupil of its own. */
  separate = false;
  /** How many words of a one-column name have been moved from its front to its end. */
  turns = 0;
  /** By row, and by column too if they are separate. @type {Map<string, Entry>} */
  #entries = new Map();

  /** @param {Roster} roster @param {string[]} inClass */
  constructor({ headings, rows, columns, doubt }, inClass) {
    this.headings = headings;
    this.columns = [...columns];
    this.doubt = doubt;
    this.inClass = new Set(inClass.map(keyOf));
    // The one new name in a whole class's list would otherwise be out of sight.
    const isThere = (/** @type {RosterRow} */ { parts }) =>
      this.inClass.has(keyOf(joined(columns.map((column) => parts[column] ?? ""))));
    this.rows = [...rows.filter((row) => !isThere(row)), ...rows.filter(isThere)];
  }

  /** @param {number} column */
  tap(column) {
    const others = this.columns.filter((each) => each !== column);
    this.columns = others.length < this.columns.length ? others : [...others, column];
    this.turns = 0;
  }

  /** The first part goes to the end, so twice makes Vega Soto Lucía into Lucía Vega Soto. */
  swap() {
    if (this.columns.length > 1) this.columns.push(...this.columns.splice(0, 1));
    else this.turns += 1;
  }

  addRow() {
    this.rows.push({ cells: [], parts: [], kind: "pupil" });
  }

  /** @param {number} at */
  entriesOf(at) {
    const { parts, kind } = this.rows[at];
    const chosen = this.columns.map((column) => parts[column] ?? "");
    if (!this.separate || !chosen.some(Boolean))
      return [this.#entry(`${at}`, this.#turned(joined(chosen)), kind)];
    return chosen.flatMap((part, place) =>
      part ? this.#entry(`${at} ${this.columns[place]}`, part, kind) : [],
    );
  }

  entries() {
    return this.rows.flatMap((_, at) => this.entriesOf(at));
  }

  /** @param {Entry} entry */
  isInClass(entry) {
    return this.inClass.has(keyOf(nameOf(entry)));
  }

  /** @param {Entry} entry */
  isTicked(entry) {
    const isPupil = entry.kind === "pupil" || entry.typed !== undefined;
    return Boolean(nameOf(entry)) && (entry.wanted ?? (isPupil && !this.isInClass(entry)));
  }

  names() {
    return this.entries()
      .filter((entry) => this.isTicked(entry))
      .map(nameOf);
  }

  /** Ticked names that two pupils would share. */
  namesakes() {
    const names = this.names();
    const keys = names.map(keyOf);
    const isShared = (/** @type {string} */ key, /** @type {number} */ at) =>
      this.inClass.has(key) || keys.indexOf(key) < at;
    return [...new Set(names.filter((_, at) => isShared(keys[at], at)))];
  }

  /** @param {string} key @param {string} read @param {Entry["kind"]} kind @returns {Entry} */
  #entry(key, read, kind) {
    const entry = this.#entries.get(key) ?? { kind, read };
    entry.read = read;
    this.#entries.set(key, entry);
    return entry;
  }

  /** @param {string} name */
  #turned(name) {
    const words = name.split(" ");
    const cut = this.turns % words.length;
    return [...words.slice(cut), ...words.slice(0, cut)].join(" ");
  }
}
