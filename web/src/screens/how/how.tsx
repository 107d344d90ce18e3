// How to play one case.

import { say } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { HowToPlay } from "../../parts/how-to-play.tsx";
import { playCase } from "../../parts/play-case.ts";
import { shareCase } from "../../parts/share.tsx";
import { fetchCase, Looks } from "../../pictures/looks.ts";

export const open = async (ref: string) => (
  <How name={ref} looks={new Looks(await fetchCase(ref))} />
);

function How({ name, looks }: { name: string; looks: Looks }) {
  useGlow(["play"]);
  return (
    <Screen name="how" title={say("page.how")} theme={looks.display.theme}>
      <TopBar title={looks.title}>
        <Button
          data-key="link"
          label={say("page.case-link")}
          icon="icon-link"
          class="round"
          onTap={() => shareCase(name)}
        />
        <Button
          data-key="play"
          label={say("page.play")}
          icon="icon-play"
          class="go"
          onTap={() => playCase(name, { way: "lobby" })}
        />
      </TopBar>
      <div class="page">
        <HowToPlay looks={looks} />
      </div>
    </Screen>
  );
}
