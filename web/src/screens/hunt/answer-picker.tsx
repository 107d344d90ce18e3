// Three rows to choose an answer from. The choice is only here: never in the address or in storage.

import { useLayoutEffect, useState } from "preact/hooks";
import { capitalised } from "../../language/grammar.ts";
import { say } from "../../lib/text.ts";
import { Choices, Field } from "../../parts/buttons.tsx";
import { ANSWER_ROWS, type Looks } from "../../pictures/looks.ts";
import "./hunt.css";

const NOTHING = ANSWER_ROWS.map(() => "");

export function useAnswerChoice() {
  const [parts, setParts] = useState(NOTHING);
  useLayoutEffect(() => {
    // Back from another site would bring the page back just as it was left.
    const forget = () => setParts(NOTHING);
    addEventListener("pagehide", forget);
    return () => removeEventListener("pagehide", forget);
  }, []);
  return {
    parts,
    /** Who, white and yellow; or null, until all three are chosen. */
    answer: parts.every(Boolean) ? parts : null,
    choose: (part: number, id: string) => setParts((was) => was.with(part, id)),
  };
}

export function AnswerPicker({
  looks,
  parts,
  answer,
  choose,
}: { looks: Looks } & ReturnType<typeof useAnswerChoice>) {
  const labels = [
    say("hunt.who"),
    capitalised(looks.kind("white").phrase),
    capitalised(looks.kind("yellow").phrase),
  ];
  return (
    <div class="answer-picker">
      <div class="answer-rows">
        {ANSWER_ROWS.map((row, part) => (
          <Field label={labels[part]}>
            <Choices
              name={row}
              label={labels[part]}
              chosen={parts[part]}
              options={looks.rows[row].map((it) => ({
                value: it.id,
                label: it.name,
                icon: it.picture,
              }))}
              onChoose={(id) => choose(part, id)}
            />
          </Field>
        ))}
      </div>
      <p class="answer-so-far" aria-live="polite">
        {answer ? looks.answerSentence(answer) : say("hunt.one-of-each")}
      </p>
    </div>
  );
}
