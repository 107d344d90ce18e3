// Small modules that a game shares with other screens. Imported here, they are in the first script.
// Each would otherwise be a request of its own, and `server/arrivals.py` counts on there being few.

import "./lib/files.ts";
import "./lib/help.ts";
import "./lib/hosting.ts";
import "./lib/wake-lock.ts";
import "./parts/confirm.tsx";
import "./parts/how-to-play.tsx";
import "./parts/invite.tsx";
import "./parts/lesson.ts";
import "./parts/let-in.tsx";
import "./parts/notepad.tsx";
import "./parts/share.tsx";
import "./parts/thinking.ts";
