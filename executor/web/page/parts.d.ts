// `web-pack` writes parts.js.

export interface Part {
  name: string;
  /** As it is fetched. */
  size: number;
  /** Each path, with its size. */
  files: [string, number][];
}

/** The program, what the title needs, what play needs, and then the rest. */
export const parts: [Part, Part, Part, ...Part[]];
export const cacheName: string;
