// Requests to the backend.

import { backend } from "../host/backend.ts";
import { canSay, say } from "./text.js";

/**
 * The backend's English sentence, in this device's language.
 * @param {{key?: string, gaps?: Record<string, string | number>, message?: string}} said
 */
export const worded = ({ key = "", gaps, message = say("page.offline") }) =>
  canSay(key) ? say(key, gaps) : message;

/** The backend said no, or could not be reached. The message is fit to show. */
export class Refusal extends Error {
  /** @param {Parameters<typeof worded>[0] & {error?: string, problems?: {key: string, cause: string, fix: string}[]}} body */
  constructor({ error = "offline", problems = [], ...said }) {
    super(worded(said));
    this.code = error;
    this.problems = problems;
  }
}

/** @typedef {"GET" | "POST" | "PUT" | "DELETE"} Method */

/** @param {Method} method @param {string} path @param {object} [body] Sent as JSON, unless it is a file. */
export async function request(method, path, body) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const response = await backend.request(method, `/api${path}`, content).catch(() => null);
  if (!response?.ok) throw new Refusal((await response?.json().catch(() => null)) ?? {});
  return response;
}

/** A request whose answer is JSON. @param {Method} method @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function api(method, path, body) {
  return (await request(method, path, body)).json().catch(() => {
    throw new Refusal({});
  });
}
