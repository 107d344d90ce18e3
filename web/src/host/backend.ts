// What answers the page: a server, or the same Python in a worker, here or on a host's device.

import { withVisits } from "./relay/visiting.ts";
import { server } from "./server.ts";
import { site } from "./site/site.ts";

/** The part of a WebSocket that the page uses. */
export interface Socket {
  onopen: ((event: Event) => void) | null;
  onmessage: ((event: MessageEvent<string>) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  readyState: number;
  send(text: string): void;
  close(): void;
}

/** With `no-voice`, all is stored but the clips of this language. */
export type OfflineState = "ready" | "no-voice" | "not-yet" | "never";

export interface Backend {
  /** Whether any device can reach it by its address, and not only a guest through a relay. */
  isServer: boolean;
  /** Called once that is drawn: no game is being played. */
  onFirstPage(): void;
  /** Whether it plays with no network. It reads a signal, so a component that calls it follows it. */
  offline(): OfflineState | null;
  /** Settles when requests are answered without a download first. Nothing is shown meanwhile. */
  loaded(): Promise<void>;
  /** As `loaded`, but covers the screen with the download's progress meanwhile. */
  ready(): Promise<void>;
  /** This device's. */
  token(): string;
  /** The screen that the address bar names, such as `/how/cake`. */
  path(): string;
  /** What the address bar holds for such a path. */
  address(path: string): string;
  request(method: string, path: string, body?: Blob | string): Promise<Response>;
  connect(): Socket;
}

export const backend: Backend =
  document.documentElement.dataset.host === "site" ? withVisits(site) : server;
