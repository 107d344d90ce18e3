// A child's time to think, after which the next stage of help comes.

import { useLayoutEffect } from "preact/hooks";
import { type HelpStage, nextStage, SHOWN } from "../lib/help.ts";
import { useLatest } from "../lib/latest.ts";
import { settings } from "../lib/saved.ts";
import { afterOffering, isScanning } from "../scan/scan.ts";
import { afterQuiet } from "../speech/pacing.ts";

export type ThinkingTime = "usual" | "long" | "until-asked";

const LONG = 2.5;

/**
 * Calls `help` with the next stage each time that she has had her time. That time begins when the
 * guide stops speaking, and again at each touch. With one switch, it begins when every choice has
 * been offered. `question` is null while none is open.
 */
export function useThinkingTime(
  question: string | null,
  time: ThinkingTime,
  stage: HelpStage,
  help: (next: HelpStage) => void,
) {
  const latest = useLatest(help);
  const scanning = isScanning.value;
  useLayoutEffect(() => {
    if (question === null || stage === SHOWN || time === "until-asked") return;
    const ms = settings().think * (time === "long" ? LONG : 1);
    if (!ms) return latest.current(SHOWN);
    const then = () => latest.current(nextStage(stage));
    return scanning ? afterOffering(ms, then) : afterQuiet(ms, then, ["pointerdown", "keydown"]);
  }, [question, time, stage, scanning]);
}
