// `web-pack` writes parts.js, and contents.part: JSON with the `[path, size]`s of each part.

export interface Part {
  name: string;
  /** As it is fetched. */
  size: number;
}

/** The program, what the title needs, what play needs, and then the rest. */
export const parts: [Part, Part, Part, ...Part[]];
export const cacheName: string;
