// `web-pack` makes game.js, which binds `executor/web/src/lib.rs`.

export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
export function play(): Promise<void>;
