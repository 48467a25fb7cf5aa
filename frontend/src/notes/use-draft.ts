import { useMutation } from '@tanstack/react-query';
import { NOTE_LIMITS } from '#schema/note-limits.ts';
import type { Note } from '#schema/notes.ts';
import { useMe } from '../accounts/index.ts';
import { createStore, useStore } from '../state/index.ts';
import { noteApi } from './notes.ts';

type Draft = ReturnType<typeof createStore<string>>;

const drafts = new Map<string, Draft>();
/** Goes with every try at sending one draft, so that a reply that got lost does not make a second note. */
let requestKey = newKey();

function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Kept in this browser, for each user, until the server has it. Where storage is refused, it lasts for the visit. */
function draftOf(userId: string): Draft {
  const name = `zettel.note.${userId}`;
  const known = drafts.get(name);
  if (known) return known;
  const draft = createStore('');
  drafts.set(name, draft);
  try {
    const storage = localStorage;
    draft.set(storage.getItem(name) ?? '');
    draft.subscribe(() => (draft.get() ? storage.setItem(name, draft.get()) : storage.removeItem(name)));
    return draft;
  } catch {
    return draft;
  }
}

export const isSendable = (text: string): boolean => text.trim() !== '' && text.length <= NOTE_LIMITS.textLength;

export function useDraft(onStored: (note: Note) => void) {
  const draft = draftOf(useMe()?.user.id ?? '');
  const text = useStore(draft);
  const sending = useMutation({
    mutationFn: (sent: string) => noteApi.add({ text: sent, key: requestKey }),
    onSuccess(note, sent) {
      requestKey = newKey();
      // The user may have typed on while a model was reading.
      if (draft.get().startsWith(sent)) draft.set(draft.get().slice(sent.length).trimStart());
      onStored(note);
    },
  });
  const send = () => {
    if (isSendable(text) && !sending.isPending) sending.mutate(text);
  };
  return { text, setText: draft.set, send, isSending: sending.isPending, error: sending.error };
}
