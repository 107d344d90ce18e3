// Requests to the backend.

import { Refusal } from "../host/api.ts";
import { backend } from "../host/backend.ts";

export { Refusal, worded } from "../host/api.ts";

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
