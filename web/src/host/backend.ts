// What answers the page: a server, or the same Python in a worker. Nothing else knows which.

import { server } from "./server.ts";
import { site } from "./site/site.ts";

/**
 * The part of a WebSocket that the page uses.
 * @typedef {object} Socket
 * @property {((event: any) => void) | null} onopen
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onclose
 * @property {number} readyState
 * @property {(text: string) => void} send
 * @property {() => void} close
 */

/**
 * @typedef {object} Backend
 * @property {boolean} canInvite Whether other devices can join a table.
 * @property {() => void} onFirstPage Called once that is drawn: no game is being played.
 * @property {() => "ready" | "not-yet" | "never" | null} offline Whether it plays with no network.
 * @property {() => Promise<void>} ready Settles when a socket can be opened.
 * @property {() => string} token This device's.
 * @property {() => string} path The screen that the address bar names, such as `/t/BKTZ`.
 * @property {(path: string) => string} address What the address bar holds for such a path.
 * @property {(method: string, path: string, body?: Blob | string) => Promise<Response>} request
 * @property {() => Socket} connect
 */

/** @type {Backend} */
export const backend = document.documentElement.dataset.host === "site" ? site : server;
