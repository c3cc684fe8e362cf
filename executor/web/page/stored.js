// The player's files, under /home.
//
// Most are small, and are changed by reading and writing. Those are in localStorage, where every tab
// sees the latest, and where a write still counts as the tab closes. Replays and packs are too large
// for that, and are written once. Those are in IndexedDB, and each tab holds a copy.

import { events } from "./events.js";
import { FileMap } from "./file_map.js";

/** @typedef {{bytes: Uint8Array, time: number}} Stored */

const PREFIX = "escape:";
const RETRY_MILLISECONDS = 10_000;
const LARGE = /^\/home\/(replays|levels)\//;
/** Two tabs with one token would take each other's seat in a match, so each has its own of these. */
const OF_THIS_TAB = /^\/home\/servers\/(seats|duel)-/;

/** The large files, and all where the browser keeps nothing. @type {FileMap<Stored>} */
const held = new FileMap();
/** Large files that the database does not have as they are. @type {Set<string>} */
const unsaved = new Set();
/** @type {Storage | undefined} */
let storage;
/** The lowest that no other open tab has. So one that is closed and opened again wins its seat back. */
let tabNumber = 0;
/** Why the database last failed, until it has taken everything. @type {unknown} */
let failure;
/** @type {IDBDatabase | undefined} */
let database;
const otherTabs = new BroadcastChannel("escape-files");

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} path @param {Stored | undefined} file */
function hold(path, file) {
  if (file) held.set(path, file);
  else held.delete(path);
}

/** The lock is held for as long as the page lives. @param {number} number @returns {Promise<boolean>} */
function claim(number) {
  return new Promise((resolve, reject) => {
    const keep = (/** @type {Lock | null} */ lock) => {
      resolve(lock !== null);
      return lock && new Promise(() => {});
    };
    navigator.locks.request(`escape-tab-${number}`, { ifAvailable: true }, keep).catch(reject);
  });
}

function openDatabase() {
  const opening = indexedDB.open("escape", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  return result(opening);
}

export async function openStorage() {
  otherTabs.onmessage = ({ data }) => hold(data.path, data.file);
  try {
    storage = localStorage;
    // A page that is not secure has no locks.
    while (navigator.locks && !(await claim(tabNumber))) tabNumber++;
    database = await openDatabase();
    const store = database.transaction("files").objectStore("files");
    const [paths, files] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    paths.forEach((path, index) => held.set(String(path), files[index]));
  } catch (error) {
    console.warn(error);
    events.push(["not-saved", "/home", "SecurityError"]);
  }
}

/** @param {string} path @returns {string} */
const keyOf = (path) => (OF_THIS_TAB.test(path) ? `escape-tab-${tabNumber}:` : PREFIX) + path;

/** Other tabs write to localStorage, so its few keys are read each time.
 * @param {string} folder @returns {string[]} */
export function namesIn(folder) {
  const start = `${PREFIX}${folder}/`;
  const keys = Object.keys(storage ?? {}).filter((key) => key.startsWith(start));
  const small = keys.map((key) => key.slice(start.length).split("/", 1)[0]);
  return [...new Set([...small, ...held.namesIn(folder)])];
}

/** @param {string} path @returns {{letters: string, time: number} | undefined} */
function readSmall(path) {
  const text = storage?.getItem(keyOf(path));
  if (text === undefined || text === null) return undefined;
  // The time, a colon, and then a letter for each byte.
  const colon = text.indexOf(":");
  return { letters: text.slice(colon + 1), time: Number(text.slice(0, colon)) || 0 };
}

/** @param {string} path @returns {Float64Array | undefined} */
export function sizeAndTime(path) {
  const [small, large] = [readSmall(path), held.get(path)];
  if (small) return Float64Array.of(small.letters.length, small.time);
  return large && Float64Array.of(large.bytes.length, large.time);
}

/** @param {string} path @returns {Uint8Array | undefined} */
export function read(path) {
  const small = readSmall(path);
  if (!small) return held.get(path)?.bytes;
  return Uint8Array.from(small.letters, (letter) => letter.charCodeAt(0));
}

/** It throws if there is no room. @param {string} path @param {Stored | undefined} file None removes it. */
export function write(path, file) {
  const isSmall = !LARGE.test(path);
  if (storage && isSmall && file) {
    const letters = Array.from(file.bytes, (byte) => String.fromCharCode(byte)).join("");
    storage.setItem(keyOf(path), `${file.time}:${letters}`);
  } else if (storage && isSmall) {
    storage.removeItem(keyOf(path));
  } else {
    // The game then keeps the save that this replay would take the place of.
    if (failure && file) throw failure;
    hold(path, file);
    otherTabs.postMessage({ path, file });
    unsaved.add(path);
    queueMicrotask(save);
  }
}

/** What fails is told, and is tried again. */
function save() {
  if (!database || unsaved.size === 0) return;
  const batch = [...unsaved];
  unsaved.clear();
  /** @param {unknown} error */
  const fail = (error) => {
    batch.forEach((path) => unsaved.add(path));
    const reason = error instanceof DOMException ? error : new DOMException("", "AbortError");
    events.push(["not-saved", batch[0], reason.name]);
    failure = reason;
    setTimeout(retry, RETRY_MILLISECONDS);
  };
  try {
    const transaction = database.transaction("files", "readwrite");
    const store = transaction.objectStore("files");
    for (const path of batch) {
      if (held.has(path)) store.put(held.get(path), path);
      else store.delete(path);
    }
    transaction.onabort = () => fail(transaction.error);
    transaction.oncomplete = () => (failure = undefined);
    transaction.commit();
  } catch (error) {
    fail(error);
  }
}

/** The connection may have been lost. */
async function retry() {
  database?.close();
  database = await openDatabase().catch(() => database);
  save();
}
