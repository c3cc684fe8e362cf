/** Files by their paths. It lists a folder without going through all the others.
 * @template T @extends {Map<string, T>} */
export class FileMap extends Map {
  /** For each folder, its names, and how many files are at or under each.
   * @type {Map<string, Map<string, number>>} */
  #folders = new Map();

  /** @param {string} path @param {T} file */
  set(path, file) {
    if (!this.has(path)) this.#count(path, 1);
    return super.set(path, file);
  }

  /** @param {string} path */
  delete(path) {
    if (this.has(path)) this.#count(path, -1);
    return super.delete(path);
  }

  /** Of the files and folders directly in `folder`. @param {string} folder @returns {string[]} */
  namesIn(folder) {
    return [...(this.#folders.get(folder)?.keys() ?? [])];
  }

  /** @param {string} path @param {number} change */
  #count(path, change) {
    let folder = "";
    for (const name of path.split("/").slice(1)) {
      const names = this.#folders.get(folder) ?? new Map();
      const count = (names.get(name) ?? 0) + change;
      if (count > 0) names.set(name, count);
      else names.delete(name);
      if (names.size > 0) this.#folders.set(folder, names);
      else this.#folders.delete(folder);
      folder += `/${name}`;
    }
  }
}
