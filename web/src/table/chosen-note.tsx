import { say } from "../lib/text.ts";
import { Picture } from "../pictures/picture.tsx";

/** The note that a grown-up has chosen this game's answer. */
export const ChosenNote = () => (
  <p class="chosen">
    <Picture name="icon-grown-ups" />
    {say("page.answer-chosen")}
  </p>
);
