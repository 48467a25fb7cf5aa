import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';
import type { Document } from '#schema/documents/documents.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { reachOf } from '#schema/platform/reach.ts';
import { SHARE_LIMITS } from '#schema/sharing/share-limits.ts';
import type { CreatedShare } from '#schema/sharing/shares.ts';
import { formValues } from '../accounts/index.ts';
import { showInstant, useLanguage } from '../language/index.ts';
import { api } from '../platform/http/index.ts';
import { Button, CopyField, Dialog, Form, FormError, Notice, SelectField, TextField } from '../platform/ui/index.ts';
import { commonAmong, type OfferedPaper, PaperChoice } from './paper-choice.tsx';
import { refreshShares, ShareList, useShares } from './share-list.tsx';
import './sharing.css';
import { useTexts } from './texts.ts';

const DAYS = [1, SHARE_LIMITS.defaultDays, 30, SHARE_LIMITS.mostDays];

interface Props {
  papers: OfferedPaper[];
  /** The paper that was asked for by name. It is ticked even if it is private, and its links are listed. */
  documentId?: string;
  onClose: () => void;
}

export function ShareDialog({ papers, documentId, onClose }: Props) {
  const texts = useTexts();
  const id = useId();
  const [chosen, setChosen] = useState(() => (documentId ? new Set([documentId]) : commonAmong(papers)));
  const shared = papers.filter((paper) => chosen.has(paper.document_id));
  const hasPrivate = shared.some((paper) => paper.is_private);
  const isTooMany = shared.length > SHARE_LIMITS.papersPerLink;
  const making = useMutation({
    mutationFn(form: HTMLFormElement) {
      const { label, days, password } = formValues(form, 'label', 'days', 'password');
      const contents = { document_ids: shared.map((paper) => paper.document_id), include_private: hasPrivate };
      return api.post('/api/shares', {
        body: { ...contents, label, days: Number(days), password: password || undefined },
      });
    },
    onSuccess: refreshShares,
  });
  const action = !making.data && (
    <Button variant="primary" type="submit" form={id} busy={making.isPending} disabled={!shared.length || isTooMany}>
      {texts.make}
    </Button>
  );
  return (
    <Dialog title={texts.title} lead={texts.lead} action={action} onClose={onClose}>
      {making.data ? (
        <MadeLink {...making.data} />
      ) : (
        <>
          <Form id={id} className="stack" onSubmit={making.mutate}>
            <PaperChoice papers={papers} chosen={chosen} onChange={setChosen} />
            {hasPrivate && <Notice tone="doubt">{texts.privateChosen}</Notice>}
            {isTooMany && <Notice tone="doubt">{texts.tooMany(SHARE_LIMITS.papersPerLink)}</Notice>}
            <Terms />
            <FormError error={making.error} />
          </Form>
          {documentId && <EarlierLinks documentId={documentId} />}
        </>
      )}
    </Dialog>
  );
}

export function ShareDocumentDialog({ document, onClose }: { document: Document; onClose: () => void }) {
  const { id, title, visibility } = document;
  const paper = { document_id: id, title, is_private: visibility === 'private' };
  return <ShareDialog papers={[paper]} documentId={id} onClose={onClose} />;
}

function Terms() {
  const texts = useTexts();
  const { min, max } = LIMITS.passwordLength;
  return (
    <>
      <div className="share-fields">
        <TextField
          label={texts.label}
          hint={texts.labelHint}
          name="label"
          maxLength={SHARE_LIMITS.labelLength}
          autoComplete="off"
        />
        <SelectField label={texts.validity} name="days" defaultValue={SHARE_LIMITS.defaultDays}>
          {DAYS.map((days) => (
            <option key={days} value={days}>
              {texts.days(days)}
            </option>
          ))}
        </SelectField>
      </div>
      {/* Plain text: it is to be passed on, and a browser must not fill in the account's own. */}
      <TextField
        label={texts.newPassword}
        hint={texts.passwordHint(min)}
        name="password"
        minLength={min}
        maxLength={max}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
      />
    </>
  );
}

function MadeLink({ url, expires_at: expiresAt }: CreatedShare) {
  const texts = useTexts();
  const until = showInstant(expiresAt, useLanguage());
  const reach = reachOf(url);
  return (
    <div className="stack" ref={focusLink}>
      <CopyField label={texts.link} hint={texts.linkHint(until)} value={url} />
      {reach !== 'internet' && <Notice tone="doubt">{texts.reach[reach]}</Notice>}
    </div>
  );
}

const focusLink = (part: HTMLElement | null): void => part?.querySelector('input')?.focus();

function EarlierLinks({ documentId }: { documentId: string }) {
  const texts = useTexts();
  const { data: shares = [] } = useShares(documentId);
  if (shares.length === 0) return null;
  return (
    <section className="stack tight">
      <h3 className="form-label">{texts.sharedAlready}</h3>
      <ShareList shares={shares} />
    </section>
  );
}
