// The saved games in IndexedDB, as blocks of SQLite's file. This runs in the worker.
//
// A save is one transaction, so a tab that dies leaves all of a commit or none of it. Each save
// leaves a random stamp, and goes ahead only if it finds the one that this tab last left. Opening
// leaves one too. So once a newer tab has read the games, an older one can write nothing.
//
// Every later release must open this, so the table, the size of a block and the keys never change.

const BLOCK = 4096;
const TABLE = "file";

/** @typedef {{stamp: number, size: number}} Head */
/** @typedef {"" | "full" | "replaced" | "failed"} Trouble */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });

/** @param {IDBTransaction} transaction */
const endOf = (transaction) =>
  new Promise((done, fail) => {
    transaction.oncomplete = done;
    transaction.onabort = () => fail(transaction.error);
  });

/** @param {unknown} error */
const isFull = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

/** The numbers of the blocks that hold these bytes. @param {number} start @param {number} end */
function* blocksOf(start, end) {
  for (let block = Math.floor(start / BLOCK); block * BLOCK < end; block++) yield block;
}

/** Python knows this as `Store`, in storage/engines/browser/worker.py, and as `KeptKey`. */
export class Store {
  path = "/tmp/twentyfour.sqlite3";
  key = "";
  /** What is stored. A failed save copies it back. */
  #saved = new Uint8Array();
  /** @type {Head} */
  #head = { stamp: 0, size: 0 };
  /** @type {Set<number>} */
  #changed = new Set();
  /** Pyodide's file system. @type {any} */
  #files;
  /** @type {IDBDatabase | undefined} */
  #database;
  #name;
  #onReplaced;

  /** @param {string | null} name null to keep nothing @param {() => void} onReplaced */
  constructor(name, onReplaced) {
    this.#name = name;
    this.#onReplaced = onReplaced;
  }

  /** Read the games, and take them from any other tab. Throws if storage is blocked. */
  async open() {
    if (this.#name === null) return;
    // With no room even for a stamp, they can still be looked at and downloaded.
    await this.#read("readwrite").catch((error) =>
      isFull(error) ? this.#read("readonly") : Promise.reject(error),
    );
    const tabs = new BroadcastChannel(this.#name);
    tabs.onmessage = () => this.#lookForNewerTab();
    tabs.postMessage("opened");
  }

  /** Put the file where SQLite will find it, and note each block that SQLite writes.
   * @param {any} files */
  mount(files) {
    this.#files = files;
    files.writeFile(this.path, this.#saved.subarray(0, this.#head.size));
    const { node } = files.lookupPath(this.path);
    const { write } = node.stream_ops;
    node.stream_ops = {
      ...node.stream_ops,
      write: (/** @type {any[]} */ ...given) => {
        const [, , , length, position] = given;
        for (const block of blocksOf(position, position + length)) this.#changed.add(block);
        return write(...given);
      },
    };
  }

  get changed() {
    return this.#changed.size > 0;
  }

  /** @returns {Promise<Trouble>} */
  async save() {
    const { size } = this.#files.stat(this.path);
    const file = this.#files.open(this.path, "r+");
    const blocks = new Map(
      [...this.#changed]
        .filter((block) => block * BLOCK < size)
        .map((block) => {
          const bytes = new Uint8Array(BLOCK);
          this.#files.read(file, bytes, 0, BLOCK, block * BLOCK);
          return [block, bytes];
        }),
    );
    const head = { stamp: Math.random(), size };
    const trouble = await this.#write(head, blocks).catch((error) => this.#explain(error));
    if (trouble) {
      this.#files.truncate(this.path, this.#head.size);
      this.#files.write(file, this.#saved, 0, this.#head.size, 0);
    } else this.#remember(head, blocks);
    this.#files.close(file);
    this.#changed.clear();
    if (trouble === "replaced") this.#onReplaced();
    return trouble;
  }

  /** It is written with the next save: until then, nothing is stored under it. @param {string} key */
  keep(key) {
    this.key = key;
  }

  /** @param {IDBTransactionMode} mode */
  async #table(mode) {
    if (!this.#database) {
      const opening = indexedDB.open(String(this.#name));
      opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
      this.#database = await resultOf(opening);
    }
    return this.#database.transaction(TABLE, mode, { durability: "strict" }).objectStore(TABLE);
  }

  /** @param {IDBTransactionMode} mode */
  async #read(mode) {
    const table = await this.#table(mode);
    const read = async () => {
      const [blocks, key, found] = await Promise.all([
        resultOf(table.getAll(IDBKeyRange.bound(0, Infinity))),
        resultOf(table.get("key")),
        resultOf(table.get("head")),
      ]);
      const head = { stamp: 0, size: 0, ...found };
      if (mode === "readwrite") table.put(Object.assign(head, { stamp: Math.random() }), "head");
      this.key = key ?? "";
      this.#remember(head, blocks.entries());
    };
    await Promise.all([read(), endOf(table.transaction)]);
  }

  /** @param {Head} head @param {Map<number, Uint8Array>} blocks @returns {Promise<Trouble>} */
  async #write(head, blocks) {
    if (this.#name === null) return "";
    const table = await this.#table("readwrite");
    const ended = endOf(table.transaction);
    const write = async () => {
      if (!(await this.#isOurs(table))) return "replaced";
      for (const [block, bytes] of blocks) table.put(bytes, block);
      if (head.size < this.#head.size)
        table.delete(IDBKeyRange.bound(Math.ceil(head.size / BLOCK), Infinity));
      table.put(head, "head");
      table.put(this.key, "key");
      return "";
    };
    const writing = write().catch((error) => {
      // Or the blocks that were put so far would be committed. It may have ended already.
      if (!table.transaction.error) table.transaction.abort();
      throw error;
    });
    return (await Promise.all([writing, ended]))[0];
  }

  /** @param {IDBObjectStore} table */
  async #isOurs(table) {
    return ((await resultOf(table.get("head")))?.stamp ?? 0) === this.#head.stamp;
  }

  /** Two tabs that open together both say so, and the stamp decides. */
  async #lookForNewerTab() {
    if (!(await this.#isOurs(await this.#table("readonly")))) this.#onReplaced();
  }

  /** @param {Head} head @param {Iterable<[number, Uint8Array]>} blocks */
  #remember(head, blocks) {
    if (head.size > this.#saved.length) {
      const room = new Uint8Array(head.size + 256 * BLOCK);
      room.set(this.#saved);
      this.#saved = room;
    }
    for (const [block, bytes] of blocks) this.#saved.set(bytes, block * BLOCK);
    this.#head = head;
  }

  /** @param {unknown} error @returns {Trouble} */
  #explain(error) {
    console.warn(error);
    // Safari can lose the connection while a tab sleeps, so the next try makes a new one.
    this.#database?.close();
    this.#database = undefined;
    return isFull(error) ? "full" : "failed";
  }
}
