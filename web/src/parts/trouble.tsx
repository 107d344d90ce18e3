// What stands in for a screen that cannot be shown.

import { Refusal } from "../host/api.ts";
import { ROOT } from "../lib/root.ts";
import { say } from "../lib/text.ts";
import { Picture } from "../pictures/picture.tsx";
import { Button } from "./buttons.tsx";
import { Screen } from "./frame.tsx";

export const Trouble = ({ error }: { error: unknown }) => (
  <Screen name="trouble" title={say("page.oops")}>
    <Picture name="guide-oops" />
    <h1>{say("page.oops")}</h1>
    <p>{error instanceof Refusal ? error.message : say("page.offline")}</p>
    <div class="buttons">
      <Button
        data-key="home"
        label={say("page.home")}
        icon="icon-home"
        class="big"
        onTap={() => location.assign(ROOT)}
      />
      <Button
        data-key="retry"
        label={say("page.retry")}
        icon="icon-again"
        class="big"
        onTap={() => location.reload()}
      />
    </div>
  </Screen>
);
