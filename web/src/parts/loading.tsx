// What a child sees if she gets ahead of the site's download: the mouse on its way to the cake.

import { isProgressShown, progress } from "../host/site/progress.ts";
import { classes } from "../lib/classes.ts";
import { say } from "../lib/text.ts";
import { Picture } from "../pictures/picture.tsx";

/** The rest is for Python to start, which reports nothing. */
const DOWNLOAD_SHARE = 0.85;

/** Mounted once. */
export function Loading() {
  if (!isProgressShown.value) return null;
  const { share, trouble } = progress.value;
  return (
    <div
      class={classes("progress", share >= 1 && "starting")}
      role="status"
      style={{ "--share": share < 1 ? share * DOWNLOAD_SHARE : 1 }}
    >
      {trouble === "fault" ? <CannotRun /> : <Journey stalled={trouble === "download"} />}
    </div>
  );
}

const Journey = ({ stalled }: { stalled: boolean }) => (
  <>
    <div class="journey">
      <Picture name={stalled ? "guide-think" : "guide"} class="walker" />
      <Picture name={stalled ? "icon-wifi" : "cake"} class="goal" />
      <div class="track" />
    </div>
    <p>{say(stalled ? "device.loading-again" : "device.loading")}</p>
  </>
);

const CannotRun = () => (
  <>
    <Picture name="guide-oops" />
    <h1>{say("device.cannot-run")}</h1>
    <p>{say("device.cannot-run-why")}</p>
  </>
);
