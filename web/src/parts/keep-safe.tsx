// For grown-ups: how safe this device's things are, and the file that backs them up.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api, Refusal } from "../host/api.ts";
import { backend } from "../host/backend.ts";
import type { RestoredName } from "../host/types.ts";
import { type Restored, restoreBackup, saveBackup } from "../lib/backup.ts";
import { say } from "../lib/text.ts";
import { Picture } from "../pictures/picture.tsx";
import { Button, FileButton } from "./buttons.tsx";
import { Panel } from "./dialog.tsx";
import "./keep-safe.css";

const PROGRESS_MS = 300;

type Work = "saving" | "restoring";
type Fact = { icon: string; text: string };

export function KeepSafe({ onClose, onRestored }: { onClose(): void; onRestored?(): void }) {
  const work = useSignal<Work | null>(null);
  const outcome = useSignal<Fact[]>([]);

  async function run(kind: Work, act: () => Promise<Fact[]>) {
    work.value = kind;
    outcome.value = [];
    try {
      outcome.value = await act();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome.value = [{ icon: "guide-oops", text: error.message }];
    } finally {
      work.value = null;
    }
  }
  const save = () =>
    run("saving", async () => [
      { icon: "icon-yes", text: say("device.saved", { file: await saveBackup() }) },
    ]);
  const restore = (file: File) =>
    run("restoring", async () => {
      const restored = await restoreBackup(file);
      onRestored?.();
      return describe(restored);
    });

  const busy = work.value !== null;
  return (
    <Panel title={say("device.keep-safe")} onClose={onClose} forGrownUps holdsWork={busy}>
      <div class="keep-safe">
        <p>{say(backend.isServer ? "device.backup-about-server" : "device.backup-about")}</p>
        <div class="buttons">
          <Button
            data-key="back-up"
            label={say("device.back-up")}
            icon="icon-download"
            disabled={busy}
            onTap={save}
          />
          <FileButton
            data-key="restore"
            label={say("device.restore")}
            disabled={busy}
            onFile={restore}
          />
        </div>
        <div class="backup-outcome" role="status">
          {work.value && <Progress work={work.value} />}
          {outcome.value.map((fact) => (
            <FactLine {...fact} />
          ))}
        </div>
        <DeviceFacts />
      </div>
    </Panel>
  );
}

const FactLine = ({ icon, text }: Fact) => (
  <p class="fact">
    <Picture name={icon} />
    {text}
  </p>
);

function Progress({ work }: { work: Work }) {
  const done = useSignal<number | null>(null);
  useEffect(() => {
    let asking = false;
    const timer = setInterval(async () => {
      if (asking) return;
      asking = true;
      const reply = await api("GET /api/backup/progress").catch(() => null);
      done.value = reply?.done ?? done.value;
      asking = false;
    }, PROGRESS_MS);
    return () => clearInterval(timer);
  }, []);
  const words = say(`device.${work}`);
  return (
    <div>
      {words}
      {done.value === null ? (
        <progress key="unknown" aria-label={words} />
      ) : (
        <progress aria-label={words} value={done.value} />
      )}
    </div>
  );
}

function DeviceFacts() {
  const persistent = useSignal<boolean | null>(null);
  useEffect(() => {
    // A page on plain HTTP has no `navigator.storage`.
    Promise.resolve(navigator.storage?.persist?.())
      .catch(() => false)
      .then((agreed) => {
        persistent.value = Boolean(agreed);
      });
  }, []);
  const offline = backend.offline();
  return (
    <>
      {offline && (
        <FactLine
          icon={offline === "ready" ? "icon-yes" : "icon-wifi"}
          text={say(`device.offline-${offline}`)}
        />
      )}
      {persistent.value === true && <FactLine icon="icon-yes" text={say("device.persistent")} />}
      {persistent.value === false && (
        <FactLine icon="icon-hourglass" text={say("device.not-persistent")} />
      )}
      {!matchMedia("(display-mode: standalone)").matches && (
        <FactLine icon="icon-tablet" text={say("device.erasing")} />
      )}
    </>
  );
}

/** A line for each thing that changed, under one that sums them up. */
function describe(restored: Restored): Fact[] {
  const counted = (icon: string, key: string, count: number) =>
    count ? [{ icon, text: say(`device.${key}`, { count }) }] : [];
  const each = (key: string, children: RestoredName[]) =>
    children.map(({ name, face }) => ({
      icon: face,
      text: say(`device.${key}`, { name: name ?? say("device.unnamed-child") }),
    }));
  const inBrowser = [
    ...each("restored-child", restored.children),
    ...each("restored-child-forward", restored.children_forward),
    ...each("restored-child-removed", restored.children_removed),
    ...counted("icon-paint", "restored-drafts", restored.drafts),
    ...counted("icon-box", "restored-notepads", restored.notepads),
    ...(restored.settings
      ? [{ icon: "icon-settings", text: say("device.restored-settings") }]
      : []),
  ];
  const changes = [
    ...(restored.kept ? inBrowser : []),
    ...(restored.token ? [{ icon: "icon-wifi", text: say("device.restored-token") }] : []),
    ...counted("icon-play", "restored-games", restored.games),
    ...counted("icon-play", "restored-games-forward", restored.games_forward),
    ...counted("icon-play", "restored-game-copies", restored.game_copies),
    ...counted("icon-remove", "restored-games-removed", restored.games_removed),
    ...counted("icon-paint", "restored-cases", restored.cases),
    ...counted("icon-paint", "restored-case-copies", restored.case_copies),
    ...counted("icon-key", "restored-answers", restored.answers),
  ];
  const summary = restored.kept
    ? { icon: "icon-yes", text: say(changes.length ? "device.restored" : "device.nothing-new") }
    : { icon: "guide-oops", text: say("device.restored-in-part") };
  return [summary, ...changes, ...counted("guide-oops", "games-left-out", restored.games_left_out)];
}
