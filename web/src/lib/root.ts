// Where the game is. It may be under any path, and no other file assumes one.

/** The address of the first page. */
export const ROOT = new URL(document.documentElement.dataset.root ?? ".", location.href);

/** The address of one of the page's own files. @param name From `client/`. */
export const asset = (name: string) => new URL(name, import.meta.url).href;
