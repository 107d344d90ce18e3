// The curtain, which shows whose secrets lie behind it.

import { say } from "../lib/text.ts";
import { Control, type ControlProps } from "../parts/buttons.tsx";
import { Picture } from "../pictures/picture.tsx";
import { takeALook } from "../screens/play/narration.ts";
import { characterAt, nameOf, type TableView } from "../screens/table/view.ts";
import { BackButton } from "./buttons.tsx";
import type { Content } from "./content.ts";

export const CurtainButton = ({
  view,
  seat,
  ...props
}: { view: TableView; seat: number } & ControlProps) => (
  <Control
    class="curtain"
    aria-label={say("page.open-curtain", { name: nameOf(view, seat) })}
    {...props}
  >
    <span class="portrait">
      <Picture name={characterAt(view, seat).picture} />
    </span>
  </Control>
);

export const curtain = (view: TableView, seat: number): Content => ({
  line: takeALook(view, seat),
  next: ["open"],
  stage: <CurtainButton data-key="open" view={view} seat={seat} onTap={view.session.openCurtain} />,
  buttons: <BackButton view={view} />,
});
