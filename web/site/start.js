// Runs before the page's own script, and makes it need no server.

import { useEngine } from "../js/api.js";
import { askWorker } from "./pool.js";

/** @type {Promise<unknown> | undefined} */
let saving;

useEngine(async (request, watch) => {
  const answer = await askWorker(request, watch);
  // Only now, so that the first view has the network to itself. Browsers refuse this without HTTPS
  // and in some private windows, and the page then works as long as it is online.
  saving ??= navigator.serviceWorker?.register("offline.js").catch(() => {});
  return answer;
});
