// The page's side of `browser::files`.

import { files as data } from "./data.js";
import * as stored from "./stored.js";

export { arrival, download } from "./data.js";

/** Dropped files and unpacked zips. @type {Map<string, import("./stored.js").Stored>} */
const passing = new Map();

/** @param {string} path @returns {boolean} */
const isStored = (path) => path.startsWith("/home");

/** @param {string} path @returns {{bytes?: Uint8Array, size?: number, time?: number} | undefined} */
const find = (path) => (isStored(path) ? stored.read(path) : (data.get(path) ?? passing.get(path)));

/** @param {string} path @returns {Float64Array | undefined} */
export function sizeAndTime(path) {
  const file = find(path);
  return file && Float64Array.of(file.size ?? file.bytes?.length ?? 0, file.time ?? 0);
}

/** @param {string} folder @returns {string[]} */
export function namesIn(folder) {
  const start = `${folder}/`;
  const paths = isStored(folder)
    ? stored.paths()
    : (folder.startsWith("/data") ? data : passing).keys();
  const names = new Set();
  for (const path of paths) {
    if (path.startsWith(start)) names.add(path.slice(start.length).split("/", 1)[0]);
  }
  return [...names];
}

/** @param {string} path @returns {Uint8Array | undefined} */
export function read(path) {
  return find(path)?.bytes;
}

/** @param {string} path @param {Uint8Array} view It may be of the program's memory, so it is copied. */
export function write(path, view) {
  const file = { bytes: view.slice(), time: Date.now() };
  if (isStored(path)) stored.write(path, file);
  else passing.set(path, file);
}

/** @param {string} path */
export function remove(path) {
  if (isStored(path)) stored.write(path, undefined);
  else passing.delete(path);
}
