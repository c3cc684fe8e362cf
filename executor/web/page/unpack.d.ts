// `web-pack` makes unpack.js, which binds `executor/web/unpack`.

export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
export class Unpacker {
  static start(): Unpacker;
  push(bytes: Uint8Array): Uint8Array;
  finish(): Uint8Array;
}
