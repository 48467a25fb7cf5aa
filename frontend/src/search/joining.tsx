import { useMutation } from '@tanstack/react-query';
import { useLocation } from 'wouter';
import type { Document } from '#schema/documents.ts';
import { documentPath, hasSheets, refreshDocuments, useUnmake } from '../documents/index.ts';
import { api } from '../http/index.ts';
import { Button, FormError, toast, useEscape, useUiTexts } from '../ui/index.ts';
import { useTexts } from './texts.ts';

interface Selection {
  /** Ids in the order in which they were chosen, which will be that of the pages. */
  selected: string[];
  onChange: (selected: string[] | undefined) => void;
}

export function SelectBox({ document, selected, onChange }: Selection & { document: Document }) {
  const place = selected.indexOf(document.id) + 1;
  return (
    <label className="select-box">
      <input
        type="checkbox"
        aria-label={document.title}
        checked={place > 0}
        disabled={!hasSheets(document)}
        onChange={() => onChange(place > 0 ? selected.toSpliced(place - 1, 1) : [...selected, document.id])}
      />
      <span className="figures">{place > 0 && place}</span>
    </label>
  );
}

export function JoinBar({ selected, onChange }: Selection) {
  const texts = useTexts();
  const { cancel, undo } = useUiTexts();
  const [, navigate] = useLocation();
  const unmake = useUnmake();
  const join = useMutation({
    mutationFn: () => api.post<Document>('/api/documents/join', { document_ids: selected }),
    onSuccess({ id }) {
      toast({ text: texts.joined(selected.length), action: { label: undo, run: () => unmake.mutate(id) } });
      navigate(documentPath(id));
      void refreshDocuments();
    },
  });
  useEscape(() => onChange(undefined));
  return (
    <div className="join-bar card heading-row">
      <output>{selected.length < 2 ? texts.selectHint : texts.selected(selected.length)}</output>
      <FormError error={join.error} />
      <div className="row">
        <Button variant="quiet" onClick={() => onChange(undefined)}>
          {cancel}
        </Button>
        <Button variant="primary" disabled={selected.length < 2} busy={join.isPending} onClick={() => join.mutate()}>
          {texts.join}
        </Button>
      </div>
    </div>
  );
}
