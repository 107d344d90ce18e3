// Each child's name, face and help, and what she can do unaided.

import { useState } from "preact/hooks";
import type { ProfileChanges } from "../../host/types.ts";
import {
  addChild,
  changeChild,
  children,
  type Progress,
  progressOf,
  removeChild,
} from "../../lib/children.ts";
import { say } from "../../lib/text.ts";
import { Button, Choices, Field } from "../../parts/buttons.tsx";
import { childName, FaceChoices } from "../../parts/children.tsx";
import { confirm } from "../../parts/confirm.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { Ladder } from "../../parts/ladder.tsx";
import { report } from "../../parts/notice.tsx";

const LEVELS = ["rookie", "detective", "master"] as const;

export function ChildList() {
  const [editing, setEditing] = useState<{ id: string; opened: Progress } | null>(null);
  const edit = (id: string) => progressOf(id).then((opened) => setEditing({ id, opened }), report);
  return (
    <div class="buttons child-list">
      {Object.entries(children()).map(([id, child]) => (
        <Button
          data-key={`edit ${id}`}
          label={childName(child)}
          icon={child.face}
          class="child"
          onTap={() => edit(id)}
        />
      ))}
      <Button
        data-key="add-child"
        label={say("grown-ups.add-child")}
        icon="icon-add"
        class="child"
        onTap={() => addChild().then(edit, report)}
      />
      {editing && <ChildEditor key={editing.id} {...editing} onClose={() => setEditing(null)} />}
    </div>
  );
}

interface EditorProps {
  id: string;
  opened: Progress;
  onClose: () => void;
}

function ChildEditor({ id, opened, onClose }: EditorProps) {
  const [progress, setProgress] = useState(opened);
  const { child } = progress;
  const change = (changes: ProfileChanges) => changeChild(id, changes).then(setProgress, report);
  const remove = async () => {
    const agreed = await confirm({
      question: say("grown-ups.forget-question", { name: childName(child) }),
      pictures: [child.face],
      icon: "icon-remove",
      yes: say("grown-ups.forget"),
      no: say("page.keep"),
    });
    if (!agreed) return;
    removeChild(id);
    onClose();
  };
  return (
    <Panel title={say("grown-ups.this-child")} onClose={onClose} forGrownUps>
      <input
        data-key="child-name"
        defaultValue={opened.child.name ?? ""}
        placeholder={say("grown-ups.name")}
        aria-label={say("grown-ups.name")}
        autocomplete="off"
        onChange={({ currentTarget }) => change({ name: currentTarget.value })}
      />
      <div class="child-editor">
        <FaceChoices progress={progress} onChoose={(face) => change({ face })} />
        <Field label={say("grown-ups.can-do")}>
          <ul class="report">
            {sentences(progress).map((it) => (
              <li>{it}</li>
            ))}
          </ul>
        </Field>
        <Ladder chosen={child.step} onChoose={(step) => change({ step })} />
        <Button
          data-key="step-fixed"
          label={say("grown-ups.step-fixed")}
          icon="icon-ladder"
          class="switch"
          pressed={child.step_fixed}
          onTap={() => change({ step_fixed: !child.step_fixed })}
        />
        <Field label={say("grown-ups.level")}>
          <Choices
            name="level"
            label={say("grown-ups.level")}
            chosen={child.level}
            options={[
              { value: null, label: say("grown-ups.level-follows"), icon: "icon-magic" },
              ...LEVELS.map((value) => ({ value, label: say(`page.${value}`), icon: value })),
            ]}
            onChoose={(level) => change({ level: level ?? "matched" })}
          />
        </Field>
      </div>
      <Button
        data-key="forget-child"
        label={say("grown-ups.forget")}
        icon="icon-remove"
        onTap={remove}
      />
    </Panel>
  );
}

function sentences({ report: skills, child: { solved, games = 0 } }: Progress) {
  const all = skills.map(({ kind, can, right, of }) =>
    say(can ? "casebook.can" : "casebook.learning", {
      doing: say(`casebook.${kind}`),
      right,
      count: of,
    }),
  );
  if (solved) all.push(say("casebook.solved", { count: solved, games }));
  return all.length ? all : [say("casebook.nothing-yet")];
}
