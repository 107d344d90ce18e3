// A face for each table that is shared with another device. A tap opens it, with no link.

import { sharedTables } from "../lib/friends.ts";
import { language, say } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { Picture } from "../pictures/picture.tsx";
import { Button } from "./buttons.tsx";

export function Friends() {
  const list = new Intl.ListFormat(language.code);
  return Object.entries(sharedTables()).map(([code, { friends }]) => {
    const label = list.format(friends.map(({ name }) => name));
    return (
      <Button
        data-key={`friend ${code}`}
        class="child friend"
        label={label || say("relay.invitation")}
        aria-label={label ? say("relay.play-with", { name: label }) : undefined}
        icon={friends[0]?.picture ?? "icon-hourglass"}
        onTap={() => go(`/t/${code}`)}
      >
        <Picture name="icon-devices" class="far-away" />
      </Button>
    );
  });
}
