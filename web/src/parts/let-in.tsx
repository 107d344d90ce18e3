// The question at a table when a device has typed its short code.

import { useLayoutEffect, useRef } from "preact/hooks";
import { api } from "../host/api.ts";
import type { NewcomerView } from "../host/types.ts";
import { say, utter } from "../lib/text.ts";
import { Picture } from "../pictures/picture.tsx";
import { speak } from "../speech/voice.ts";
import { Button } from "./buttons.tsx";
import { Dialog } from "./dialog.tsx";
import { report } from "./notice.tsx";
import "./share.css";

/** It draws nothing while nobody waits. */
export function LetIn({ code, newcomers }: { code: string; newcomers: NewcomerView[] }) {
  // A second newcomer must not take the place of the first under a finger.
  const asked = useRef("");
  const newcomer = newcomers.find(({ id }) => id === asked.current) ?? newcomers.at(0);
  asked.current = newcomer?.id ?? "";
  return newcomer && <LetInQuestion key={newcomer.id} code={code} {...newcomer} />;
}

/** Neither answer stands out, since a child taps what does. */
function LetInQuestion({ code, id, number }: NewcomerView & { code: string }) {
  const answer = (let_in: boolean) =>
    api("PUT /api/tables/*/newcomers/*", code, id, { let_in }).catch(report);
  useLayoutEffect(() => speak(utter("guide.for-grown-ups"), { politely: true }), []);
  return (
    <Dialog class="question" label={say("joining.question")} onCancel={() => answer(false)}>
      <div class="pictures">
        <Picture name="guide-think" />
        <NewcomerNumber number={number} />
      </div>
      <p>{say("joining.question")}</p>
      <small>{say("joining.question-check", { number })}</small>
      <div class="buttons">
        <Button
          data-key="keep-out"
          label={say("joining.no")}
          icon="icon-no"
          class="big"
          onTap={() => answer(false)}
        />
        <Button
          data-key="let-in"
          label={say("joining.yes")}
          icon="icon-yes"
          class="big"
          onTap={() => answer(true)}
        />
      </div>
    </Dialog>
  );
}

/** It looks the same on the newcomer's screen and at the table. */
export const NewcomerNumber = ({ number }: { number: number }) => (
  <strong class="newcomer-number">{number}</strong>
);
