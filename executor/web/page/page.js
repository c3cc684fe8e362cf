// The page's side of `browser::page`.

import { showFailure } from "./cover.js";
import { events } from "./events.js";
import { write } from "./files.js";
import { words } from "./words.js";

/** As for the largest export. A file is read whole, before the game can refuse it. */
const MOST_BYTES = 2 ** 30;

let filesTaken = 0;
let description = "";

/** @returns {HTMLCanvasElement} */
export const canvas = () => /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));

/** @returns {string} */
export const address = () => location.href.split("#")[0];

/** @returns {boolean} */
export const isForFingers = () => matchMedia("(pointer: coarse)").matches;

/** @returns {string[] | undefined} */
export const nextEvent = () => events.shift();

/** @param {string} cause */
export const fail = (cause) => showFailure(words.stopped, cause);

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt(words.copy, text);
  }
}

export async function askToPaste() {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    text = prompt(words.paste);
  }
  if (text !== null) events.push(["pasted", text]);
}

/** @param {FileList | null | undefined} list */
async function take(list) {
  for (const file of [...(list ?? [])]) {
    const path = `/tmp/taken-${filesTaken++}/${file.name}`;
    // One that cannot be read, such as a folder, is left out, and the game says so.
    const bytes = file.size > MOST_BYTES ? undefined : await file.arrayBuffer().catch(console.warn);
    if (bytes) write(path, new Uint8Array(bytes));
    events.push(["file", path]);
  }
}

export function askForFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => take(input.files);
  input.click();
}

/** @param {string} name @param {Uint8Array} view */
export function offerFile(name, view) {
  const href = URL.createObjectURL(new Blob([view.slice()], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A canvas's children are never drawn, but are read out. @param {string} lines */
export function describe(lines) {
  if (lines === description) return;
  description = lines;
  /** @param {[string, number, number]} line */
  const paragraph = ([text, x, y]) => {
    const element = Object.assign(document.createElement("p"), { textContent: text });
    Object.assign(element.dataset, { x, y });
    return element;
  };
  canvas().replaceChildren(...JSON.parse(lines).map(paragraph));
}

/** It is taken off the address, so that a reload offers Continue, and no pass stays in sight. */
function followLink() {
  if (location.hash.length < 2) return;
  events.push(["link", location.hash.slice(1)]);
  history.replaceState(null, "", address());
}

/** Those that the game would otherwise swallow. @param {KeyboardEvent} event @returns {boolean} */
function isTheBrowsers({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  // Windows gives AltGr as Ctrl and Alt together.
  const isShortcut = (ctrlKey && !altKey) || metaKey;
  const isModifier = ["Control", "Meta", "Shift"].includes(key);
  return (
    (isShortcut && !isModifier) ||
    (shiftKey && key === "Insert") ||
    ["F5", "F11", "F12"].includes(code)
  );
}

export function listen() {
  followLink();
  addEventListener("hashchange", followLink);
  addEventListener("keydown", (event) => isTheBrowsers(event) && event.stopPropagation(), true);
  addEventListener("paste", (event) =>
    events.push(["pasted", event.clipboardData?.getData("text") ?? ""]),
  );
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files);
  });
  canvas().addEventListener("webglcontextlost", () => fail("The browser took WebGL away."));
}

/** An iPhone cannot, nor can a frame that is not allowed to. @returns {boolean} */
export const canFillTheScreen = () => Boolean(document.fullscreenEnabled);
