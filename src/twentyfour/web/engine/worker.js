// The Web Worker that runs the application. It starts Python, then only passes messages on.

import { NotStarted, startPython } from "./python.js";
import { Store } from "./store.js";

/** @typedef {"download" | "old" | "blocked" | "replaced" | "refused" | "crashed"} Failure */

// A collection during the imports would find nothing, and takes a tenth of their time.
const LAUNCH = `
import gc
gc.disable()
from twentyfour.standalone.launch import launch
gc.freeze()
gc.enable()
launch`;

/** @param {Failure} why @param {string} [message] */
const fail = (why, message) => postMessage({ type: "failed", why, message });

/** @param {string} header @param {any} bytes Python's */
function post(header, bytes) {
  const data = bytes.toJs();
  postMessage({ ...JSON.parse(header), data }, { transfer: [data.buffer] });
}

/** @param {{name: string | null, language: string}} how */
async function start({ name, language }) {
  const store = new Store(name, () => fail("replaced"));
  const [python] = await Promise.all([
    startPython((share) => postMessage({ type: "progress", share })),
    store.open().catch(() => fail("blocked")),
  ]);
  python._api.on_fatal = () => fail("crashed");
  store.mount(python.FS);
  const engine = await python.runPython(LAUNCH)(store, post, language);
  if (typeof engine === "string") return fail("refused", engine);
  const { receive } = engine;
  self.onmessage = ({ data }) => receive(data);
  postMessage({ type: "ready" });
}

self.onmessage = ({ data }) =>
  start(data).catch((error) => {
    console.warn(error, error?.cause);
    fail(error instanceof NotStarted ? error.why : "crashed");
  });
