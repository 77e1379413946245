// Keeps every file of one build of the site, and serves the page from those.
//
// A new build is saved in the background, and takes over once the old one's tabs are closed, so a
// page never mixes two builds.

/** The build writes its own values here. */
const BUILD = { version: "", files: [""] };

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;

// Another copy of the site may share this host, and with it the caches.
const OURS = `surewin ${scope} `;
const CURRENT = OURS + BUILD.version;

async function save() {
  const cache = await caches.open(CURRENT);
  const saveFile = async (/** @type {string} */ file) => {
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // Some hosts redirect index.html, and a browser opens no page from a redirected response.
    await cache.put(file, new Response(response.body, response));
  };
  await Promise.all(BUILD.files.map(saveFile));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CURRENT);
  await Promise.all(old.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/** @param {Request} request */
async function serve(request) {
  const [address] = request.url.split(/[?#]/);
  const file = address === scope ? "index.html" : address;
  return (await caches.match(file, { cacheName: CURRENT, ignoreVary: true })) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(save()));
service.addEventListener("activate", (event) => event.waitUntil(takeOver()));
service.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
