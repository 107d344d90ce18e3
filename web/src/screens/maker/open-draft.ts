// The draft that is open in the maker. It changes only by `apply` and `undo`.

import { computed, signal } from "@preact/signals";
import { type Draft, looksOf } from "./draft.ts";
import { type Edit, edited } from "./edits.ts";
import { adviceFor } from "./problems.ts";
import { DraftSaver } from "./saver.ts";

const UNDO_STEPS = 100;

/** What has been typed in a field, which is shown as it is until something else changes. */
export type Typing = { key: string; text: string };

export type OpenDraft = ReturnType<typeof openDraft>;

/** @param key As `DraftSaver` has it. */
export function openDraft(first: Draft, key: string) {
  const saver = new DraftSaver(first, key);
  const state = signal<{ draft: Draft; past: Draft[]; typing?: Typing }>({
    draft: first,
    past: [],
  });
  const current = computed(() => state.value.draft);
  const looks = computed(() => looksOf(current.value));
  const advice = computed(() => adviceFor(current.value));
  return {
    saver,
    get draft() {
      return current.value;
    },
    get looks() {
      return looks.value;
    },
    get advice() {
      return advice.value;
    },
    get typing() {
      return state.value.typing;
    },
    get canUndo() {
      return state.value.past.length > 0;
    },

    /** All that is typed in one field in one go is undone as one. */
    apply(edit: Edit, typing?: Typing) {
      const before = state.value;
      const draft = edited(before.draft, edit);
      if (!typing && JSON.stringify(draft) === JSON.stringify(before.draft)) return;
      const goesOn = typing && typing.key === before.typing?.key;
      const past = goesOn ? before.past : [...before.past, before.draft].slice(-UNDO_STEPS);
      state.value = { draft, past, typing };
      saver.keep(draft);
    },

    undo() {
      const { past } = state.value;
      const draft = past.at(-1);
      if (!draft) return;
      state.value = { draft, past: past.slice(0, -1) };
      saver.keep(draft);
    },
  };
}
