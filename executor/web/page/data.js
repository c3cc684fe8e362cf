// The game's own files. They come in parts, each of which is its files end to end, packed by Brotli.

import { showFailure, showWaiting } from "./cover.js";
import { FileMap } from "./file_map.js";
import { cacheName, parts } from "./parts.js";
import init, { Unpacker } from "./unpack.js";
import { words } from "./words.js";

/** @typedef {import("./parts.js").Part} Part */

const RETRY_MILLISECONDS = 3000;
const [PROGRAM, TITLE, PLAY] = parts;
const CONTENTS = { name: "contents.part", size: 0 };

/** Every file in order, with its bytes once they have come.
 * @type {FileMap<{size: number, part: Part, bytes?: Uint8Array}>} */
export const files = new FileMap();
/** @type {Map<Part, number>} */
const received = new Map();
/** @type {Map<Part, Promise<void>>} */
const fetching = new Map();
/** Those that the game is waiting for. @type {Set<Part>} */
const awaited = new Set([PLAY]);

/** What is fetched is kept for the next visit, where the browser allows that. */
const cache = (async () => caches.open(cacheName))().catch(() => undefined);

/** @param {Part} part @param {() => void} [onProgress] @returns {Promise<ArrayBuffer>} */
async function unpacked(part, onProgress) {
  const url = new URL(part.name, import.meta.url);
  const kept = await (await cache)?.match(url);
  const response = kept ?? (await fetch(url));
  // The host has a newer build in the place of this one.
  if (response.status === 404 && awaited.has(part)) showFailure(words.notFetched, part.name);
  if (!response.ok || !response.body) throw new Error(`${part.name}: ${response.status}`);
  const copy = kept ? undefined : response.clone();
  const unpacker = Unpacker.start();
  let count = 0;
  const unpacking = new TransformStream({
    transform(chunk, next) {
      received.set(part, (count += chunk.length));
      onProgress?.();
      next.enqueue(unpacker.push(chunk));
    },
    flush: (next) => next.enqueue(unpacker.finish()),
  });
  const bytes = await new Response(response.body.pipeThrough(unpacking)).arrayBuffer();
  // Only now is it known to be whole.
  if (copy) await (await cache)?.put(url, copy).catch(console.warn);
  return bytes;
}

/** @param {Part} part @param {ArrayBuffer} bytes */
function keep(part, bytes) {
  let start = 0;
  for (const file of files.values()) {
    if (file.part !== part) continue;
    file.bytes = new Uint8Array(bytes, start, file.size);
    start += file.size;
  }
  awaited.delete(part);
}

/** @param {(share: number) => void} show @returns {Promise<ArrayBuffer>} The program. */
export async function fetchTheTitle(show) {
  const { body } = await fetch(new URL("unpack.part", import.meta.url));
  const unpacker = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  await init({ module_or_path: await unpacker.arrayBuffer() });
  const onProgress = () =>
    show(((received.get(PROGRAM) ?? 0) + (received.get(TITLE) ?? 0)) / (PROGRAM.size + TITLE.size));
  const [program, title, contents] = await Promise.all(
    [PROGRAM, TITLE, CONTENTS].map((it) => unpacked(it, onProgress)),
  );
  /** @type {[string, number][][]} */
  const lists = JSON.parse(new TextDecoder().decode(contents));
  parts.forEach((part, index) =>
    lists[index].forEach(([path, size]) => files.set(path, { size, part })),
  );
  keep(TITLE, title);
  return program;
}

/** It tries until it has it. @param {Part} part @returns {Promise<void>} */
function fetchOnce(part) {
  const persist = async () => {
    for (;;) {
      try {
        keep(part, await unpacked(part));
        return showWaiting(false);
      } catch (error) {
        console.warn(error);
        if (awaited.has(part)) showWaiting(true);
        await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
      }
    }
  };
  const pending = fetching.get(part) ?? persist();
  fetching.set(part, pending);
  return pending;
}

/** One after another, so that a part which the game asks for meanwhile has the line. */
export async function fetchTheRest() {
  for (const part of parts.slice(2)) await fetchOnce(part);
}

/** @param {string} path @returns {Promise<void> | undefined} Nothing if there is no need to wait. */
export function arrival(path) {
  const file = files.get(path);
  if (!file || file.bytes) return undefined;
  awaited.add(file.part);
  return fetchOnce(file.part);
}

/** @returns {Uint32Array | undefined} Bytes of what play needs, and of how many, until all have come. */
export function download() {
  return awaited.has(PLAY) ? Uint32Array.of(received.get(PLAY) ?? 0, PLAY.size) : undefined;
}
