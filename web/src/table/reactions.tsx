// Picture messages between the devices at a table: the button that sends one, and those that come.

import { createPortal } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ReactionMessage } from "../host/types.ts";
import { say, utter } from "../lib/text.ts";
import { Button } from "../parts/buttons.tsx";
import { openDialogs } from "../parts/dialog.tsx";
import { Picture } from "../pictures/picture.tsx";
import { loadArt, sheetOf } from "../pictures/sheets.ts";
import { useScanNames } from "../scan/names.ts";
import { characterAt, nameOf, type TableView } from "../screens/table/view.ts";
import { play } from "../speech/sound.ts";
import "./reactions.css";

const PICTURES: ReactionMessage["picture"][] = ["wave", "cheer", "hmm"];
/** So long that a child who taps as fast as she can stays within the table's limit. */
const REST_MS = 2000;

export const Reactions = ({ view }: { view: TableView }) => (
  <>
    <ReactButton view={view} />
    <Shown view={view} />
  </>
);

function ReactButton({ view: { latest, session } }: { view: TableView }) {
  const [state, setState] = useState<"closed" | "open" | "resting">("closed");
  useLayoutEffect(() => {
    if (state === "closed") return;
    if (state === "resting") {
      const timer = setTimeout(setState, REST_MS, "closed");
      return () => clearTimeout(timer);
    }
    // A tap elsewhere closes the tray, and still does what it would have done.
    const close = ({ target }: Event) =>
      target instanceof Element && !target.closest(".react") && setState("closed");
    addEventListener("click", close, true);
    return () => removeEventListener("click", close, true);
  }, [state]);
  useScanNames((key) => {
    const picture = PICTURES.find((it) => key === `react ${it}`);
    return picture && utter(`react.say-${picture}`);
  });
  if (!latest.may_react || !sheetOf("react")) return null;
  const send = (picture: ReactionMessage["picture"]) => {
    session.react(picture);
    setState("resting");
  };
  const online = session.link.value.is === "online";
  return (
    <div class="react">
      <Button
        data-key="react"
        label={say("react.send")}
        icon="react"
        class="round"
        aria-expanded={state === "open"}
        disabled={state === "resting" || !online}
        onTap={() => setState(state === "open" ? "closed" : "open")}
      />
      {state === "open" && online && (
        <div class="tray" role="group" aria-label={say("react.send")}>
          {PICTURES.map((picture) => (
            <Button
              data-key={`react ${picture}`}
              label={say(`react.say-${picture}`)}
              icon={`react-${picture}`}
              class="round"
              onTap={() => send(picture)}
            />
          ))}
        </div>
      )}
    </div>
  );
}

/** They lie along the top of the screen, and every tap goes through them. */
function Shown({ view }: { view: TableView }) {
  const [{ may_react }, reactions] = [view.latest, view.session.reactions.shown.value];
  useEffect(() => {
    if (may_react) loadArt(["reactions"]).catch(() => {});
  }, [may_react]);
  const newest = reactions.at(-1)?.id;
  useEffect(() => {
    if (newest) play("hop");
  }, [newest]);
  const row = (
    <div class="reactions" aria-live="polite">
      {reactions.map(({ id, seat, picture }) => {
        const isSeated = seat !== null && seat < view.shown.seats.length;
        const name = isSeated ? nameOf(view, seat) : say("react.watcher");
        return (
          <p key={id} data-reaction={picture}>
            <Picture name={isSeated ? characterAt(view, seat).picture : "person"} />
            <Picture name={`react-${picture}`} class={picture} />
            <span class="unseen">{say(`react.${picture}`, { name })}</span>
          </p>
        );
      })}
    </div>
  );
  // Only what is inside a modal dialog is seen and heard while it is open.
  const top = openDialogs.value.at(-1);
  return top ? createPortal(row, top) : row;
}
