// A case's link: it keeps the case on this device, and opens a lobby with its house rules.
// A mystery by post is kept as an envelope, and leads to the first page.

import { useEffect } from "preact/hooks";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { keepLinkedCase, keepNamedCase, LinkToCopy } from "../../parts/case-link.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { report } from "../../parts/notice.tsx";
import { isStarting, makeTable, playCase } from "../../parts/play-case.ts";
import { Picture } from "../../pictures/picture.tsx";
import { isPostLink, keepEnvelope } from "../post/receiving.ts";
import "./case-link.css";

/** Safari never opens a link in the Home Screen app, which has storage of its own. */
const mayHaveApp = () => "standalone" in navigator && !navigator.standalone;

/** With no name, the link holds the case itself. */
export async function open(name: string) {
  if (!name && isPostLink(location.hash)) {
    await keepEnvelope(location.hash);
    const show = () => go("/", { replace: true });
    return mayHaveApp() ? <HereOrInApp play={show} /> : <GoTo path="/" />;
  }
  const keep = () => (name ? keepNamedCase(name) : keepLinkedCase(location.hash));
  const play = () => keep().then((ref) => playCase(ref, { way: "lobby", replace: true }), report);
  if (mayHaveApp()) return <HereOrInApp play={play} />;
  const code = await makeTable(await keep(), "lobby");
  return <GoTo path={code ? `/t/${code}` : "/"} />;
}

function GoTo({ path }: { path: string }) {
  useEffect(() => go(path, { replace: true }), []);
  return null;
}

function HereOrInApp({ play }: { play: () => unknown }) {
  useGlow(isStarting.value ? [] : ["play"]);
  const steps = ["grown-ups.title", "page.make-new", "device.open-link"].map((key) => say(key));
  return (
    <Screen name="case-link" title={say("case-link.title")}>
      <TopBar title={say("case-link.title")} onHome={() => go("/", { replace: true })} />
      <div class="page">
        <Picture name="guide-cheer" />
        <Button
          data-key="play"
          label={say("case-link.play-here")}
          icon="icon-play"
          class="big go"
          onTap={play}
        />
        <section>
          <h2>{say("case-link.in-app")}</h2>
          <p>{say("case-link.in-app-how", { steps: steps.join(" › ") })}</p>
          <LinkToCopy url={location.href} />
        </section>
      </div>
    </Screen>
  );
}
