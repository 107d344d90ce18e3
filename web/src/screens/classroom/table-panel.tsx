// One table's notepads, as its children have marked them. Only the teacher is sent these.

import { useState } from "preact/hooks";
import { api } from "../../host/api.ts";
import type { ClassTableStanding, TeachersNotepad } from "../../host/types.ts";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Button, Choices } from "../../parts/buttons.tsx";
import { confirm } from "../../parts/confirm.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { Notepad } from "../../parts/notepad.tsx";
import { report } from "../../parts/notice.tsx";
import type { Looks } from "../../pictures/looks.ts";
import { Picture } from "../../pictures/picture.tsx";
import { STATUS_PICTURES } from "./table-tiles.tsx";

interface Props {
  looks: Looks;
  table: ClassTableStanding;
  onClose: () => void;
  onRemove: () => void;
}

export function TablePanel({ looks, table, onClose, onRemove }: Props) {
  const { code, number, round, status } = table;
  /** The notepads of the last game that they solved, while she has those on show. */
  const [solved, setSolved] = useState<TeachersNotepad[] | null>(null);
  const [large, setLarge] = useState<number | null>(null);
  const [title, notepads] = [say("class.table", { number }), solved ?? table.notepads];
  const choose = async (game: string) =>
    setSolved(
      game === "solved" ? (await api("GET /api/class/tables/*/solved", code)).notepads : null,
    );
  const remove = async () => {
    const words = { question: say("class.remove-question", { number }), yes: say("page.remove") };
    if (await confirm({ ...words, no: say("page.keep"), icon: "icon-remove" })) onRemove();
  };
  return (
    <Panel class="class-table" title={title} forGrownUps onClose={onClose}>
      <p class="portrait-line">
        <Picture name={STATUS_PICTURES[status]} />
        {say(`class.about-${status}`)} {round > 1 && say("class.round", { number: round })}
      </p>
      {(solved || (round > 1 && status !== "done" && status !== "finishing")) && (
        <Choices
          name="game"
          label={say("class.which-game")}
          chosen={solved ? "solved" : "playing"}
          options={[
            { value: "solved", label: say("class.game-solved"), icon: STATUS_PICTURES.done },
            { value: "playing", label: say("class.game-playing"), icon: STATUS_PICTURES.playing },
          ]}
          onChoose={(game) => choose(game).catch(report)}
        />
      )}
      <div class="pupils-notepads">
        {notepads.map((notepad, index) => (
          <PupilsNotepad
            looks={looks}
            notepad={notepad}
            index={index}
            onEnlarge={() => setLarge(index)}
          />
        ))}
      </div>
      <div class="buttons">
        {!solved && (
          <Button
            data-key="watch"
            label={say("class.watch")}
            icon="icon-tv"
            onTap={() => go(`/t/${code}`)}
          />
        )}
        <Button data-key="remove" label={say("page.remove")} icon="icon-remove" onTap={remove} />
      </div>
      {large !== null && (
        <Panel class="large-notepad" title={title} forGrownUps onClose={() => setLarge(null)}>
          <Notepad looks={looks} marks={notepads[large].marks} />
        </Panel>
      )}
    </Panel>
  );
}

interface NotepadProps {
  looks: Looks;
  notepad: TeachersNotepad;
  index: number;
  onEnlarge: () => void;
}

function PupilsNotepad({ looks, notepad, index, onEnlarge }: NotepadProps) {
  const whose = notepad.characters.map((id) => looks.get("characters", id));
  return (
    <div>
      <p class="whose" role="img" aria-label={whose.map(({ name }) => name).join(", ")}>
        {whose.map(({ picture }) => (
          <Picture name={picture} />
        ))}
      </p>
      <Notepad looks={looks} marks={notepad.marks} />
      <div class="buttons">
        <Button
          data-key={`enlarge ${index}`}
          label={say("class.enlarge")}
          icon="icon-notepad"
          class="go"
          onTap={onEnlarge}
        />
      </div>
      {["wrong", "missed"].map((kind) => {
        const slips = notepad.slips.filter(({ slip }) => slip === kind);
        const list = slips.map(({ picture }) => looks.onNotepad(picture).name).join(", ");
        return list && <p class="problem">{say(`class.slip-${kind}`, { list })}</p>;
      })}
    </div>
  );
}
