// Joining a table or a class, by a short code or a link.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, Refusal } from "../../host/api.ts";
import { say } from "../../lib/text.ts";
import { currentPath, go } from "../../navigation.ts";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { mysteryPath, readTyped } from "./typed.ts";
import { Waiting } from "./waiting.tsx";
import "./join.css";

export async function open(name: string) {
  if (!name) return <CodeBox />;
  const from = currentPath();
  const { code, number } = await api("POST /api/join/*", name);
  if (number) return <Waiting shortCode={name} firstNumber={number} />;
  if (currentPath() === from) go(`/t/${code}`, { replace: true });
}

function CodeBox() {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const typed = readTyped(text);
  const join = async (event: Event) => {
    event.preventDefault();
    const mystery = mysteryPath(text);
    if (mystery) return go(mystery);
    try {
      const { code } = await api("POST /api/join/*", typed.code);
      if (field.current) go(code ? `/t/${code}${typed.fragment}` : `/join/${typed.code}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const leadsNowhere = typed.isLink && ["no-table", "no-class"].includes(error.code);
      setProblem(leadsNowhere ? say("joining.wrong-link") : error.message);
    }
  };
  return (
    <Screen name="join" title={say("page.join")}>
      <TopBar title={say("page.join")} />
      <form class="page centred" onSubmit={join}>
        <Picture name="icon-devices" />
        <label for="code">{say("joining.how")}</label>
        <input
          ref={field}
          id="code"
          class={typed.isLink ? "pasted" : "code"}
          value={text}
          required
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setProblem("");
          }}
        />
        <p class="problem" role="alert">
          {problem}
        </p>
        <button type="submit" class="button big go" data-key="join">
          <Picture name="icon-next" />
          {say("page.sit")}
        </button>
      </form>
    </Screen>
  );
}
