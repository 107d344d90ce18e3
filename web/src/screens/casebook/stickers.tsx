// The casebook's sheet of stickers, for what she has worked out.

import type { StickerCount } from "../../host/types.ts";
import { classes } from "../../lib/classes.ts";
import { utter } from "../../lib/text.ts";
import { Control } from "../../parts/buttons.tsx";
import type { Line } from "../../parts/guide.tsx";
import { Picture } from "../../pictures/picture.tsx";

export const Stars = ({ count }: { count: number }) => (
  <span class="stars">
    {Array.from({ length: count }, () => (
      <i />
    ))}
  </span>
);

interface Props {
  stickers: StickerCount[];
  onReply: (line: Line) => void;
}

export const Stickers = ({ stickers, onReply }: Props) => (
  <div class="sticker-sheet">
    {stickers.map(({ sticker, count }) => {
      const name = `sticker-${sticker}`;
      const speech = utter(count ? `casebook.${name}` : "casebook.to-come");
      const pose = count ? "guide-cheer" : "guide";
      return (
        <Control
          data-key={name}
          class={classes("sticker", count && "earned")}
          aria-label={speech.text}
          onTap={() => onReply({ ...speech, pictures: [name], pose })}
        >
          <Picture name={name} />
          <Stars count={count} />
        </Control>
      );
    })}
  </div>
);
