// Short messages at the top of the screen: one that passes, and one that stays while it is true.

import { signal } from "@preact/signals";
import { createPortal } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Refusal } from "../host/api.ts";
import { say } from "../lib/text.ts";
import { Picture } from "../pictures/picture.tsx";
import { openDialogs } from "./dialog.tsx";

const SHOWN_MS = 5000;

type Message = { text: string; icon: string };

const passing = signal<Message | null>(null);
const lasting = signal<Message | null>(null);
/** The warning stays until it is tapped, so that a grown-up who comes later still sees it. */
const storage = signal<"kept" | "not-kept" | "warned">("kept");
let timer = 0;

export function notice(text: string, icon = "guide-oops") {
  passing.value = { text, icon };
  clearTimeout(timer);
  timer = setTimeout(() => {
    passing.value = null;
  }, SHOWN_MS);
}

/** Shows `text` for as long as it is not null, and its component is drawn. */
export function useBanner(text: string | null, icon: string) {
  useLayoutEffect(() => {
    if (text === null) return;
    lasting.value = { text, icon };
    return () => {
      lasting.value = null;
    };
  }, [text, icon]);
}

/** Shows the backend's refusal. Anything else is a bug, and goes on to the console. */
export function report(error: unknown) {
  if (!(error instanceof Refusal)) throw error;
  notice(error.message);
}

addEventListener("keptchange", (event) => {
  if (event instanceof CustomEvent && event.detail) storage.value = "kept";
  else if (storage.peek() === "kept") storage.value = "not-kept";
});

/** Mounted once. */
export function Notices() {
  const dismiss = () => {
    storage.value = "warned";
  };
  const tray = (
    <div class="notices">
      <div role="alert">
        {storage.value === "not-kept" && (
          <button type="button" class="notice warning" data-key="not-kept" onClick={dismiss}>
            <Picture name="guide-oops" />
            {say("device.not-kept")}
          </button>
        )}
      </div>
      <div aria-live="polite">{lasting.value && <Notice {...lasting.value} />}</div>
      <div role="alert">{passing.value && <Notice {...passing.value} />}</div>
    </div>
  );
  // Only what is inside a modal dialog is seen and heard while it is open.
  const top = openDialogs.value.at(-1);
  return top ? createPortal(tray, top) : tray;
}

const Notice = ({ text, icon }: Message) => (
  <p class="notice">
    <Picture name={icon} />
    {text}
  </p>
);
