// What has happened to the page, until the game asks. `browser::page::Event` has the kinds.

/** @type {string[][]} */
export const events = [];
