import { h } from "preact";
import { currentPath } from "../../navigation.ts";
import { openOverlay } from "../../parts/dialog.tsx";
import { Invite } from "../../parts/invite.tsx";

export const openInvitation = () =>
  openOverlay((onClose) => h(Invite, { code: currentPath().split("/")[2], onClose }));
