// What is said when no relay answers, with the ways to play that need none.

import { say } from "../../../lib/text.ts";
import { go } from "../../../navigation.ts";
import { Button } from "../../../parts/buttons.tsx";
import { behindTheDoor } from "../../../parts/door.tsx";
import { Picture } from "../../../pictures/picture.tsx";

export const NoRelay = () => (
  <div class="no-relay" role="status">
    <div class="by-relay">
      <Picture name="guide-oops" />
      <Picture name="icon-wifi" />
    </div>
    <p>{say("relay.none")}</p>
    <p class="small-print">{say("relay.instead")}</p>
    <Button
      data-key="send-mystery"
      label={say("relay.send")}
      icon="icon-link"
      onTap={() => behindTheDoor(() => go("/send"))}
    />
  </div>
);
