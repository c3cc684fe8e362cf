// What lies over the canvas: the progress bar, or why there is no game.

import { language, words } from "./words.js";

/** @param {string} selector @returns {HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

let hasFailed = false;

document.documentElement.lang = language;
find("#sideways").textContent = words.sideways;
find("#waiting").textContent = words.waiting;

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  find("progress").setAttribute("value", String(share));
}

/** @param {boolean} isWaiting */
export function showWaiting(isWaiting) {
  find("#waiting").hidden = !isWaiting;
}

export function showGame() {
  find("#cover").hidden = !hasFailed;
}

/** Only the first is shown, since others follow from it.
 * @param {string} message @param {unknown} [cause] */
export function showFailure(message, cause = "") {
  if (hasFailed) return;
  hasFailed = true;
  console.error(message, cause);
  if (document.fullscreenElement) document.exitFullscreen();
  find("#cover").hidden = false;
  find("progress").hidden = true;
  find("#message").textContent = message;
  find("#cause").textContent = String(cause);
}
