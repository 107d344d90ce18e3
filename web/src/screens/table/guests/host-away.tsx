// What a guest sees while her host cannot be reached. It goes by itself when the host is back.

import { hostStatus } from "../../../host/relay/status.ts";
import { forgetTable, keysFor } from "../../../lib/friends.ts";
import { say, utter } from "../../../lib/text.ts";
import { go } from "../../../navigation.ts";
import { Button } from "../../../parts/buttons.tsx";
import { Dialog } from "../../../parts/dialog.tsx";
import { behindTheDoor } from "../../../parts/door.tsx";
import { Guide } from "../../../parts/guide.tsx";
import { Picture } from "../../../pictures/picture.tsx";
import { NoRelay } from "./no-relay.tsx";
import "./guests.css";

export const isHostAway = (code: string) =>
  !!keysFor(code) && ["away", "no-relay"].includes(hostStatus.value);

/** `mayForget` is for a table that has not been reached on this visit. */
export function HostAway({ code, mayForget }: { code: string; mayForget: boolean }) {
  const line = utter("guide.host-away");
  const isAway = hostStatus.value === "away";
  const home = () => go("/");
  const forget = () => {
    home();
    forgetTable(code);
  };
  return (
    <Dialog
      class="question host-away"
      label={isAway ? line.text : say("relay.none")}
      onCancel={home}
    >
      {isAway ? (
        <>
          <div class="by-relay">
            <Picture name="icon-tablet" />
            <Picture name="icon-moon" />
          </div>
          <Guide line={{ ...line, pose: "guide-sleep" }} />
          <p class="small-print">{say("relay.away-how")}</p>
        </>
      ) : (
        <NoRelay />
      )}
      <div class="buttons">
        <Button data-key="home" label={say("page.home")} icon="icon-home" onTap={home} />
        {mayForget && isAway && (
          <Button
            data-key="forget"
            label={say("relay.forget")}
            icon="icon-grown-ups"
            onTap={() => behindTheDoor(forget)}
          />
        )}
      </div>
    </Dialog>
  );
}
