// Lets the game play offline. It takes over, and removes the last build, only once it has all of its own.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `web-pack` fills these in.
const build = "BUILD";
/** @type {string[]} */
const shell = ["SHELL"];
/** data.js has usually kept these already. @type {string[]} */
const parts = ["PARTS"];

const family = `escape ${worker.registration.scope} `;
const own = caches.open(family + build);

async function install() {
  const cache = await own;
  // The page is asked for anew, or it might be that of another build.
  await cache.addAll(shell.map((url) => new Request(url, { cache: "no-cache" })));
  for (const part of parts) {
    if (!(await cache.match(part))) await cache.add(part);
  }
  await worker.skipWaiting();
}

/** Some hosts redirect it, and a browser refuses such an answer for a page. @returns {Promise<Response>} */
async function keptPage() {
  const page = await (await own).match("index.html");
  return page ? new Response(page.body, page) : Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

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
      ? fetch(request).catch(keptPage)
      : kept(request).then((response) => response ?? fetch(request)),
  );
});
