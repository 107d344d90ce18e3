// The last step: a party's answer and hunt, taking the case elsewhere, and house rules.

import { api, request } from "../../host/api.ts";
import { download } from "../../lib/files.ts";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { confirm } from "../../parts/confirm.tsx";
import { HouseRuleSwitches } from "../../parts/house-rules.tsx";
import { report } from "../../parts/notice.tsx";
import { shareCase } from "../../parts/share.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { copyOf, toSave } from "./draft.ts";
import { sizeOf } from "./edits.ts";
import { Card } from "./fields.tsx";
import { limits } from "./limits.ts";
import type { OpenDraft } from "./open-draft.ts";
import { WhoWillSee } from "./own-picture.tsx";

type Action = (ref: string) => unknown;
/** Acts on the saved case, or else shows what is in the way. */
export type OnceSaved = (action: Action) => Promise<void>;

export function ShareStep({ open, onceSaved }: { open: OpenDraft; onceSaved: OnceSaved }) {
  const { draft, saver } = open;
  const way = (key: string, icon: string, action: Action, words = `maker.${key}`) => (
    <Control data-key={key} class="button rule" onTap={() => onceSaved(action)}>
      <Picture name={icon} />
      <span>
        {say(words)}
        <small>{say(`${words}-about`)}</small>
      </span>
    </Control>
  );
  const duplicate = async () => {
    const { ref } = await api("POST /api/cases", toSave(copyOf(open.draft)));
    if (!saver.closed) go(`/make/${ref}`);
  };
  return (
    <>
      <Card name="party">
        <div class="rules">
          {way("choose-answer", "icon-key", (ref) => go(`/answer/${ref}`))}
          {way("hunt", "footprint", (ref) => go(`/hunt/${ref}`))}
        </div>
      </Card>
      <Card name="sharing">
        <div class="rules">
          {way("link", "icon-link", shareCase)}
          {way("send", "icon-envelope", (ref) => go(`/send/${ref}`), "post.by-post")}
          {way("print", "icon-printer", (ref) => go(`/paper/${ref}`))}
          {way("download", "icon-download", downloadCase)}
          {way("duplicate", "icon-copy", duplicate)}
        </div>
        {JSON.stringify(draft).includes('"data:image/') && <WhoWillSee />}
      </Card>
      <Card name="house-rules">
        <HouseRuleSwitches
          rules={draft.house_rules}
          quickPeeks={limits.sizes[sizeOf(draft)].quick_peeks}
          onChange={(changes) => open.apply({ do: "set-house-rules", changes })}
        />
      </Card>
      {saver.key.value && (
        <div class="buttons">
          <Button
            data-key="delete"
            label={say("maker.delete")}
            icon="icon-remove"
            onTap={() => deleteCase(open)}
          />
        </div>
      )}
    </>
  );
}

async function downloadCase(ref: string) {
  const { file_name } = await api("GET /api/cases/*", ref);
  await download(request("GET /api/cases/*/file", ref), file_name);
}

async function deleteCase({ saver, looks }: OpenDraft) {
  const question = say("maker.delete-question", { title: looks.title });
  const answers = { yes: say("page.delete"), no: say("page.keep") };
  if (!(await confirm({ question, icon: "icon-remove", ...answers }))) return;
  saver.delete().then(() => go("/", { replace: true }), report);
}
