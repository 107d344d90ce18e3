// Each child's name, face, help and way of tapping, and what she can do unaided.

import { useState } from "preact/hooks";
import type { ProfileChanges } from "../../host/types.ts";
import {
  addChild,
  type Child,
  changeChild,
  children,
  type Progress,
  progressOf,
  removeChild,
} from "../../lib/children.ts";
import { say } from "../../lib/text.ts";
import { Button, Choices, Control, Field } from "../../parts/buttons.tsx";
import { childName, FaceChoices } from "../../parts/children.tsx";
import { confirm } from "../../parts/confirm.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { Ladder } from "../../parts/ladder.tsx";
import { report } from "../../parts/notice.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { CHAPTERS, chapterOptions, loadSchoolArt } from "../school/place.tsx";

const LEVELS = ["rookie", "detective", "master"] as const;
const THINKING = [
  ["usual", "icon-walk"],
  ["long", "icon-slow"],
  ["until-asked", "icon-endless"],
] as const;
const SWITCH_SECONDS = [
  [2, "icon-fast"],
  [3, "icon-walk"],
  [5, "icon-slow"],
] as const;

type Reports = Record<string, Progress | undefined>;

/** By child. One that cannot be read is left out: a tap on her card says why. */
export async function loadReports() {
  const reports: Reports = {};
  for (const id of Object.keys(children()))
    reports[id] = await progressOf(id).catch(() => undefined);
  return reports;
}

export function ChildList({ reports }: { reports: Reports }) {
  const [editing, setEditing] = useState<{ id: string; opened: Progress } | null>(null);
  const edit = (id: string) =>
    Promise.all([progressOf(id), loadSchoolArt()]).then(
      ([opened]) => setEditing({ id, opened }),
      report,
    );
  const all = Object.entries(children());
  return (
    <section>
      <div class="heading">
        <h2>{say("grown-ups.children")}</h2>
        <Button
          data-key="add-child"
          label={say("grown-ups.add-child")}
          icon="icon-add"
          class="add"
          onTap={() => addChild().then(edit, report)}
        />
      </div>
      {!all.length && <p class="explanation">{say("grown-ups.no-children")}</p>}
      <ul class="child-list">
        {all.map(([id, child]) => (
          <ChildCard key={id} id={id} child={child} progress={reports[id]} onTap={() => edit(id)} />
        ))}
      </ul>
      {editing && <ChildEditor key={editing.id} {...editing} onClose={() => setEditing(null)} />}
    </section>
  );
}

interface CardProps {
  id: string;
  child: Child;
  progress?: Progress;
  onTap: () => unknown;
}

/** Her step, and the end of her report. The editor has all of it. */
function ChildCard({ id, child, progress, onTap }: CardProps) {
  const step = child.step ?? 1;
  return (
    <li>
      <Control class="button child-card" data-key={`edit ${id}`} onTap={onTap}>
        <Picture name={child.face} />
        <span>
          <strong>{childName(child)}</strong>
          <small class="help-step">
            <span class="steps" style={{ "--step": step }} />
            {say("grown-ups.help-step", { step })}
          </small>
          {progress && headlines(progress).map((it) => <small>{it}</small>)}
        </span>
        <Picture name="icon-pencil" class="edit" />
      </Control>
    </li>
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
  const toggle = (field: "step_fixed" | "any_press" | "one_switch", key: string, icon: string) => (
    <Button
      data-key={key}
      label={say(`grown-ups.${key}`)}
      icon={icon}
      class="switch"
      pressed={child[field]}
      onTap={() => change({ [field]: !child[field] })}
    />
  );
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
        <Field label={say("school.open-chapters")}>
          <Choices
            name="chapter"
            label={say("school.open-chapters")}
            chosen={CHAPTERS.findLast((it) => progress.chapters[it - 1].open)}
            options={chapterOptions().map((option) => ({
              ...option,
              // A chapter that she has earned stays open.
              disabled: progress.chapters.slice(option.value - 1, -1).some((it) => it.passed),
            }))}
            onChoose={(last_open_chapter) => change({ last_open_chapter })}
          />
        </Field>
        <Ladder chosen={child.step} onChoose={(step) => change({ step })} />
        {toggle("step_fixed", "step-fixed", "icon-ladder")}
        <Field label={say("grown-ups.thinking")}>
          <Choices
            name="thinking"
            label={say("grown-ups.thinking")}
            chosen={child.thinking}
            options={THINKING.map(([value, icon]) => ({
              value,
              label: say(`grown-ups.thinking-${value}`),
              icon,
            }))}
            onChoose={(thinking) => change({ thinking })}
          />
        </Field>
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
        <Field label={say("grown-ups.touch")}>
          {toggle("any_press", "any-press", "icon-tap")}
          {toggle("one_switch", "one-switch", "icon-next")}
          {child.one_switch && <p class="explanation">{say("grown-ups.one-switch-how")}</p>}
        </Field>
        {child.one_switch && (
          <Field label={say("grown-ups.switch-speed")}>
            <Choices
              name="switch-seconds"
              label={say("grown-ups.switch-speed")}
              chosen={child.switch_seconds}
              options={SWITCH_SECONDS.map(([value, icon]) => ({
                value,
                label: say("grown-ups.switch-seconds", { seconds: value }),
                icon,
              }))}
              onChoose={(switch_seconds) => change({ switch_seconds })}
            />
          </Field>
        )}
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

function sentences({ report: skills, chapters, child: { solved, games = 0 } }: Progress) {
  const all = skills.map(({ kind, can, right, of }) =>
    say(can ? "casebook.can" : "casebook.learning", {
      doing: say(`casebook.${kind}`),
      right,
      count: of,
    }),
  );
  for (const [at, { passed, right, of }] of chapters.entries()) {
    const doing = say(`school.reasoning-${at + 1}`);
    if (passed) all.push(say("school.can", { doing }));
    else if (of > 1) all.push(say("casebook.learning", { doing, right, count: of }));
  }
  if (solved) all.push(say("casebook.solved", { count: solved, games }));
  return all.length ? all : [say("casebook.nothing-yet")];
}

/** How many games she has solved, and the hardest thing that the report tells of. */
const headlines = (progress: Progress) => sentences(progress).slice(-2).reverse();
