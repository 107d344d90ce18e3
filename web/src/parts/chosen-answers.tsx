// For a grown-up: the answers that are waiting. Each stays hidden until it is asked for.

import { useEffect, useState } from "preact/hooks";
import { api } from "../host/api.ts";
import type { WaitingAnswer } from "../host/types.ts";
import { say, titleOf } from "../lib/text.ts";
import { ANSWER_ROWS, itemOf } from "../pictures/looks.ts";
import { Cover, Picture } from "../pictures/picture.tsx";
import { Button } from "./buttons.tsx";
import { confirm } from "./confirm.tsx";
import { report } from "./notice.tsx";
import "./chosen-answers.css";

export function ChosenAnswers() {
  const [answers, setAnswers] = useState<WaitingAnswer[]>([]);
  const show = (reply: { answers: WaitingAnswer[] }) => setAnswers(reply.answers);
  useEffect(() => void api("GET /api/answers").then(show, report), []);
  const discard = async (ref: string) => {
    const question = say("answers.discard-question");
    const [yes, no] = [say("answers.discard"), say("page.keep")];
    if (await confirm({ question, yes, no, icon: "icon-remove" }))
      api("DELETE /api/answers/*", ref).then(show, report);
  };
  if (!answers.length) return null;
  return (
    <section class="chosen-answers">
      <h2>{say("answers.title")}</h2>
      <p>{say("answers.about")}</p>
      <ul>
        {answers.map((it) => (
          <ChosenAnswer key={it.ref} chosen={it} onDiscard={() => discard(it.ref)} />
        ))}
      </ul>
    </section>
  );
}

function ChosenAnswer({ chosen, onDiscard }: { chosen: WaitingAnswer; onDiscard: () => unknown }) {
  const [isShown, setShown] = useState(false);
  const { ref, display, answer } = chosen;
  const parts = ANSWER_ROWS.map((row, part) => {
    const id = answer[part];
    if (id === null) return { picture: "icon-question", name: say("answers.by-chance") };
    return itemOf(display, row, id, Object.keys(display[row] ?? {}).indexOf(id));
  });
  return (
    <li>
      <Cover name={display.cover} />
      <strong>{titleOf(chosen)}</strong>
      {answer.includes(null) && <p class="problem">{say("answers.part-gone")}</p>}
      {isShown && (
        <ol>
          {parts.map(({ picture, name }) => (
            <li>
              <Picture name={picture} />
              {name}
            </li>
          ))}
        </ol>
      )}
      <div class="buttons">
        <Button
          data-key={`see-answer ${ref}`}
          label={say(isShown ? "answers.hide" : "answers.see")}
          icon="icon-key"
          onTap={() => setShown(!isShown)}
        />
        <Button
          data-key={`discard-answer ${ref}`}
          label={say("answers.discard")}
          icon="icon-remove"
          onTap={onDiscard}
        />
      </div>
    </li>
  );
}
