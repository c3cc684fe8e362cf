// Lets the game play offline. It keeps the page and its scripts; data.js keeps the large parts.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `web-pack` fills these in.
const build = "BUILD";
/** @type {string[]} */
const shell = ["SHELL"];

const family = `escape ${worker.registration.scope} `;
const own = caches.open(family + build);

worker.addEventListener("install", (event) => {
  // The page is asked for anew, or it might be that of another build.
  const requests = shell.map((url) => new Request(url, { cache: "no-cache" }));
  event.waitUntil(own.then((cache) => cache.addAll(requests)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(family) && name !== family + build;
  const removals = caches
    .keys()
    .then((names) => names.filter(isOld).map((name) => caches.delete(name)));
  event.waitUntil(removals.then((all) => Promise.all(all)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const kept = async (/** @type {RequestInfo} */ what) => (await own).match(what);
  // The page comes from the network while there is one, so that a new build is seen.
  event.respondWith(
    request.mode === "navigate"
      ? fetch(request).catch(async () => (await kept("index.html")) ?? Response.error())
      : kept(request).then((response) => response ?? fetch(request)),
  );
});
