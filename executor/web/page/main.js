// Starts the game, with only what the title needs. The rest is fetched behind it.

import { showFailure, showGame, showProgress } from "./cover.js";
import { fetchTheRest, fetchTheTitle } from "./data.js";
import init, { play } from "./game.js";
import { canvas, listen } from "./page.js";
import { openStorage } from "./stored.js";
import { words } from "./words.js";

async function start() {
  if (!window.WebAssembly || !window.DecompressionStream) return showFailure(words.tooOld);
  // The engine is given this context, since it is the first. Its own would smooth edges, and a
  // canvas cannot be copied onto such a one.
  const plain = { alpha: false, antialias: false, depth: false };
  if (!canvas().getContext("webgl2", plain)) return showFailure(words.noWebGl);

  const storage = openStorage();
  let program;
  try {
    program = await fetchTheTitle(showProgress);
  } catch (error) {
    return showFailure(words.notFetched, error);
  }
  await Promise.all([init({ module_or_path: program }), storage]);
  listen();
  await play();
  showGame();
  canvas().focus();

  await fetchTheRest();
  try {
    await navigator.serviceWorker.register("worker.js");
  } catch (error) {
    // Some frames, and pages that are not secure, may have none.
    console.warn("The game will not play offline:", error);
  }
}

start().catch((error) => showFailure(words.stopped, error));
