// The maker's frame: the steps, the preview, how saving stands, and Play.

import { useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drafts } from "../../lib/drafts.ts";
import { say } from "../../lib/text.ts";
import { currentPath, go, rememberedPart, rememberPart, renamePath } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { notice, report } from "../../parts/notice.tsx";
import { playCase } from "../../parts/play-case.ts";
import { Picture } from "../../pictures/picture.tsx";
import type { Draft } from "./draft.ts";
import { focusOnceDrawn } from "./fields.tsx";
import { type OpenDraft, openDraft } from "./open-draft.ts";
import { openPreview, Preview } from "./preview.tsx";
import { type StepName, stepOf } from "./problems.ts";
import { RulesStep } from "./rules.tsx";
import type { DraftSaver } from "./saver.ts";
import { type OnceSaved, ShareStep } from "./sharing.tsx";
import { StoryStep } from "./story.tsx";
import { CluesStep, FurnitureStep, SuspectsStep } from "./things.tsx";

/** Leaving waits this long for a save, so that the first page can show it. */
const LEAVING_MS = 1500;

const STEPS: {
  name: StepName;
  icon: string;
  Step: ComponentType<{ open: OpenDraft; onceSaved: OnceSaved }>;
}[] = [
  { name: "story", icon: "icon-book", Step: StoryStep },
  { name: "suspects", icon: "scarlet", Step: SuspectsStep },
  { name: "clues", icon: "icon-magnifier", Step: CluesStep },
  { name: "furniture", icon: "chair", Step: FurnitureStep },
  { name: "rules", icon: "die:5", Step: RulesStep },
  { name: "share", icon: "icon-devices", Step: ShareStep },
];

export function Editor({ first, draftKey }: { first: Draft; draftKey: string }) {
  const open = useMemo(() => openDraft(first, draftKey), []);
  const { saver, looks } = open;
  const step = useSignal(STEPS.find(({ name }) => name === rememberedPart())?.name ?? "story");
  useLayoutEffect(() => rememberPart(step.value), [step.value]);
  const busy = useRef(false);
  useLayoutEffect(() => () => saver.close(), []);
  // So that a reload comes back to this draft.
  useLayoutEffect(() => {
    if (saver.key.value) renamePath(`/make/${saver.key.value}`);
  }, [saver.key.value]);

  const onceSaved: OnceSaved = async (action) => {
    if (busy.current) return;
    busy.current = true;
    try {
      const saved = await saver.save();
      const [fault] = saver.faults.value;
      if (saver.closed) return;
      if (saved) await action(saver.key.value);
      else if (fault) {
        step.value = stepOf(fault);
        focusOnceDrawn(fault.place, (control) => control.scrollIntoView({ block: "center" }));
      } else if (saver.failure.value) notice(saver.failure.value);
    } catch (error) {
      report(error);
    } finally {
      busy.current = false;
    }
  };
  const leave = async () => {
    const patience = new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
    if (saver.pending.value) await Promise.race([saver.save(), patience]);
    if (!saver.closed) go("/");
  };

  const [{ Step }, next] = STEPS.slice(STEPS.findIndex(({ name }) => name === step.value));
  const faulty: StepName[] = saver.faults.value.map(stepOf);
  return (
    <Screen name="maker" title={say("page.make-new")} theme={looks.display.theme}>
      <TopBar title={say("page.make-new")} onHome={leave}>
        <Button
          data-key="undo"
          label={say("page.undo")}
          icon="icon-undo"
          class="round"
          disabled={!open.canUndo}
          onTap={open.undo}
        />
        <Button
          data-key="preview"
          label={say("maker.preview")}
          icon="icon-eye"
          class="round"
          onTap={() => openPreview(looks)}
        />
      </TopBar>
      <div class="page maker">
        <Preview looks={looks} />
        <nav class="maker-steps" aria-label={say("maker.step-list")}>
          {STEPS.map(({ name, icon }) => (
            <Button
              data-key={`step ${name}`}
              label={say(`maker.step-${name}`)}
              icon={icon}
              class="tile"
              aria-current={name === step.value ? "step" : undefined}
              onTap={() => {
                step.value = name;
              }}
            >
              {faulty.includes(name) && (
                <span class="flag" role="img" aria-label={say("maker.flag")}>
                  !
                </span>
              )}
            </Button>
          ))}
        </nav>
        <div class="step">
          <Step open={open} onceSaved={onceSaved} />
          {next && (
            <div class="buttons">
              <Button
                data-key="next"
                label={say("maker.next", { step: say(`maker.step-${next.name}`) })}
                icon="icon-next"
                onTap={() => {
                  step.value = next.name;
                  focusOnceDrawn(`step ${next.name}`, () => scrollTo(0, 0));
                }}
              />
            </div>
          )}
        </div>
      </div>
      <footer class="bottom-bar">
        <SavingStatus saver={saver} />
        <Button
          data-key="play"
          label={say("page.play")}
          icon="icon-play"
          class="go"
          onTap={() => onceSaved((ref) => playCase(ref, { way: "lobby" }))}
        />
      </footer>
      <ChangedElsewhere open={open} />
    </Screen>
  );
}

function SavingStatus({ saver }: { saver: DraftSaver }) {
  const [pose, text] = statusOf(saver);
  return (
    <p class="saving" role="status">
      <Picture name={pose} />
      {text}
    </p>
  );
}

function statusOf({ faults, failure, pending, key }: DraftSaver) {
  const [step] = faults.value.map(stepOf);
  if (step) return ["guide-think", say("maker.unfinished", { step: say(`maker.step-${step}`) })];
  if (failure.value) return ["guide-oops", failure.value];
  if (pending.value) return ["guide", say("maker.saving")];
  return key.value ? ["guide-cheer", say("maker.saved")] : ["guide", say("maker.untouched")];
}

/** Once another tab has changed this case, any edit here would undo that, so none is allowed. */
function ChangedElsewhere({ open }: { open: OpenDraft }) {
  const changed = useSignal(false);
  useLayoutEffect(() => {
    const compare = ({ key, newValue }: StorageEvent) => {
      const theirs = key === drafts.key && JSON.parse(newValue ?? "{}")[open.saver.key.value];
      if (theirs && JSON.stringify(theirs) !== JSON.stringify(open.draft)) changed.value = true;
    };
    addEventListener("storage", compare);
    return () => removeEventListener("storage", compare);
  }, []);
  if (!changed.value) return null;
  const reopen = () => go(currentPath(), { replace: true });
  return (
    <Dialog class="question" label={say("maker.other-tab")} onCancel={reopen}>
      <p>{say("maker.other-tab")}</p>
      <Button
        data-key="catch-up"
        label={say("maker.catch-up")}
        icon="icon-again"
        class="big go"
        onTap={reopen}
      />
    </Dialog>
  );
}
