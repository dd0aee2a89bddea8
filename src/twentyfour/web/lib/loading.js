// Loading a screen's code, which can fail, and which an upgrade of the server replaces.

import { fetchFile } from "./application.js";
import { LOAD_MS } from "./dom.js";
import { wantsRetry } from "./retry.js";

/** Wrap every `import()` in this. A browser remembers one that failed, so only a reload mends it.
 * @template T @param {Promise<T>} loading @returns {Promise<T>} */
export async function loaded(loading) {
  try {
    return await new Promise((done, fail) => {
      loading.then(done, fail);
      setTimeout(fail, LOAD_MS);
    });
  } catch (error) {
    if (!(await reloadIfUpgraded())) {
      do if (!(await wantsRetry(error))) throw error;
      while ((await ownStatus()) >= 500);
      location.reload();
    }
    return new Promise(() => {});
  }
}

/** A server that was upgraded no longer has this version's files, this one included. */
export async function reloadIfUpgraded() {
  const gone = (await ownStatus()) === 404;
  if (gone) location.reload();
  return gone;
}

const ownStatus = () =>
  fetchFile(import.meta.url, { method: "HEAD", cache: "no-store" }).then(
    (reply) => reply.status,
    () => 503,
  );
