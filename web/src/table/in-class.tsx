// A table of a class: its number, the teacher's pause, and its end.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableMessage } from "../host/types.ts";
import { say } from "../lib/text.ts";
import { Dialog, openDialogs } from "../parts/dialog.tsx";
import { HomeButton, Screen } from "../parts/frame.tsx";
import { Picture } from "../pictures/picture.tsx";
import { loadArt } from "../pictures/sheets.ts";
import { silence } from "../speech/voice.ts";
import "./in-class.css";

/** A table message's `class`, which is null at a family's table. */
type Place = TableMessage["class"];

/** Where the home button leads. */
export const homePath = (place: Place) => (place?.teacher ? "/class" : "/");

/** By this the teacher tells which tablet is which. */
export const TableNumber = ({ place }: { place: Place }) =>
  !!place?.number && <p class="table-number">{say("class.table", { number: place.number })}</p>;

/** Give it the latest table's place, so that a pause does not wait for an animation. */
export function PauseCover({ place }: { place: Place }) {
  const [artLoaded, setArtLoaded] = useState(false);
  useEffect(() => {
    if (!place || artLoaded) return;
    loadArt(["classroom"]).then(
      () => setArtLoaded(true),
      () => {},
    );
  }, [!place, place?.paused]);
  return place?.paused && <EyesOnTheTeacher key={artLoaded} place={place} />;
}

function EyesOnTheTeacher({ place }: { place: Place }) {
  useLayoutEffect(() => {
    silence(true);
    return () => silence(false);
  }, []);
  // A dialog that opens later would lie on top, so the cover is then opened anew.
  const opened = useRef(0);
  const top = openDialogs.value.at(-1);
  if (top && !top.matches(".eyes-on-me")) opened.current += 1;
  return (
    <Dialog
      key={opened.current}
      class="eyes-on-me lasting"
      label={say("class.eyes")}
      onCancel={() => {}}
    >
      <Picture name="icon-pause" />
      <div class="pictures">
        <Picture name="looking-up" />
        <Picture name="icon-next" />
        <Picture name="teacher" />
      </div>
      <h2>{say("class.eyes")}</h2>
      <TableNumber place={place} />
    </Dialog>
  );
}

const ENDINGS = new Map([
  ["server.lesson-over", { name: "lesson-over", picture: "guide-cheer" }],
  ["server.removed-from-class", { name: "removed-from-class", picture: "guide-think" }],
]);

/** Whether a `bye` with this key is for `ClassEnded` to show. */
export const endsClass = (refusalKey: string) => ENDINGS.has(refusalKey);

export function ClassEnded({ refusalKey }: { refusalKey: string }) {
  const ending = ENDINGS.get(refusalKey);
  return (
    ending && (
      <Screen name={ending.name} class="class-ended" title={say(refusalKey)}>
        <Picture name={ending.picture} />
        <h1>{say(refusalKey)}</h1>
        <HomeButton />
      </Screen>
    )
  );
}
