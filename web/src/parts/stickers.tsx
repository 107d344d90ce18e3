// A sticker that a child has just earned, as a button that leads to her casebook.

import { children, chooseChild } from "../lib/children.ts";
import { say } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { Picture } from "../pictures/picture.tsx";
import { Control } from "./buttons.tsx";
import "./stickers.css";

interface Props {
  "data-key": string;
  child: string;
  stickers: string[];
}

export function NewSticker({ child, stickers, ...key }: Props) {
  if (!stickers.length || !Object.hasOwn(children(), child)) return null;
  const openCasebook = () => {
    chooseChild(child);
    go("/casebook/stickers");
  };
  return (
    <Control
      {...key}
      class="new-stickers"
      aria-label={say("casebook.new-sticker")}
      onTap={openCasebook}
    >
      <Picture name={`sticker-${stickers.at(-1)}`} />
      <Picture name={children()[child].face} class="badge" />
    </Control>
  );
}
