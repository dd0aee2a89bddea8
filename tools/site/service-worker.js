// Keeps one version of the site, whole, and answers from it with no network.
// `build.py` puts SITE above this: the version, its document, its folder and each file's SHA-256.

const { scope } = self.registration;
// Another copy of the site, in another folder of this host, has caches of its own.
const OURS = `twentyfour ${scope} `;
const CACHE = OURS + SITE.version;
const ROOT = new URL(`${SITE.root}/`, scope).href;

/** A file is kept under its hash, so a new version downloads only the files that changed. */
const keyOf = (name) => `${scope}?sha256=${encodeURIComponent(SITE.hashes[name])}`;

async function download(name) {
  const ask = (cache) => fetch(ROOT + name, { cache, integrity: `sha256-${SITE.hashes[name]}` });
  // The browser's own copy saves a download, unless it is a bad one.
  const reply = await ask("force-cache").catch(() => ask("reload"));
  // A copy with no address, since a module would otherwise look for its imports in this version.
  const headers = { "Content-Type": reply.headers.get("Content-Type") };
  return new Response(await reply.blob(), { headers });
}

/** If any file is missing or differs, this fails, and the version in use stays. */
async function keepWhole() {
  const cache = await caches.open(CACHE);
  const keep = async (name) =>
    cache.put(keyOf(name), (await caches.match(keyOf(name))) ?? (await download(name)));
  const names = Object.keys(SITE.hashes);
  // A few at a time, so that the game's own requests are not kept waiting.
  const work = async () => {
    while (names.length) await keep(names.pop());
  };
  await Promise.all([work(), work(), work()]);
}

async function dropOthers() {
  const { installing, waiting } = self.registration;
  // A still newer version may be filling its cache. It clears up when its own turn comes.
  if (installing || waiting) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** Not while another tab is open, which may be in the middle of a game. */
async function takeOver() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => isDocument(url)).length === 1) await skipWaiting();
}

const bare = (url) => url.replace(/[?#].*/, "");
const isDocument = (url) => [scope, `${scope}index.html`].includes(bare(url));

async function kept(name, request) {
  return (await caches.match(keyOf(name), { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepWhole()));
addEventListener("activate", (event) => event.waitUntil(dropOthers().then(() => clients.claim())));
addEventListener("message", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const { url } = event.request;
  const name = url.startsWith(ROOT) && bare(url).slice(ROOT.length);
  if (isDocument(url)) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(SITE.document, { headers }));
  } else if (Object.hasOwn(SITE.hashes, name)) {
    event.respondWith(kept(name, event.request));
  }
});
