// The page's side of `browser::files`.

import { files as data } from "./data.js";
import { FileMap } from "./file_map.js";
import * as stored from "./stored.js";

export { arrival, download } from "./data.js";

/** Dropped files and unpacked zips. @type {FileMap<import("./stored.js").Stored>} */
const passing = new FileMap();

/** @param {string} path @returns {boolean} */
const isStored = (path) => path.startsWith("/home");

/** @param {string} path @returns {{bytes?: Uint8Array, size?: number, time?: number} | undefined} */
const inMemory = (path) => data.get(path) ?? passing.get(path);

/** @param {string} path @returns {Float64Array | undefined} */
export function sizeAndTime(path) {
  if (isStored(path)) return stored.sizeAndTime(path);
  const file = inMemory(path);
  return file && Float64Array.of(file.size ?? file.bytes?.length ?? 0, file.time ?? 0);
}

/** @param {string} folder @returns {string[]} */
export function namesIn(folder) {
  if (isStored(folder)) return stored.namesIn(folder);
  return (folder.startsWith("/data") ? data : passing).namesIn(folder);
}

/** @param {string} path @returns {Uint8Array | undefined} */
export function read(path) {
  return isStored(path) ? stored.read(path) : inMemory(path)?.bytes;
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
