// Photos and finger drawings. A picture's name is either its own `data:` URL, or `photo:` and a
// hash, by which it is fetched once.

import { signal } from "@preact/signals";
import { api, Refusal } from "../host/api.ts";
import type { Display } from "./case.ts";

const NAMES = /photo:[0-9a-f]{32}/g;

const asked = new Map<string, Promise<void>>();
const urls = signal<Record<string, string | undefined>>({});

export const isPhoto = (name: string) => /^(photo:|data:image\/(jpeg|png);)/.test(name);

/** Undefined until it has been loaded. */
export const photoUrl = (name: string) => (name.startsWith("data:") ? name : urls.value[name]);

/** A photo that the backend does not have is left out. */
export function loadPhoto(name: string) {
  const coming =
    asked.get(name) ??
    api("GET /api/photos/*", name).then(
      ({ url }) => {
        urls.value = { ...urls.value, [name]: url };
      },
      (error) => {
        asked.delete(name);
        if (!(error instanceof Refusal && error.code === "not-found")) throw error;
      },
    );
  asked.set(name, coming);
  return coming;
}

/** Once this is done, a case's photos are drawn at once. */
export async function loadPhotos(display: Display = {}) {
  await Promise.all((JSON.stringify(display).match(NAMES) ?? []).map(loadPhoto));
}

/** The same, with each photo in place of its name. */
export async function withPhotos(display: Display): Promise<Display> {
  await loadPhotos(display);
  return JSON.parse(JSON.stringify(display).replace(NAMES, (name) => photoUrl(name) ?? name));
}
