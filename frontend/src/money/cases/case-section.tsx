import { Link2, Share2, Unlink } from 'lucide-react';
import { useState } from 'react';
import type { BillSummary } from '#schema/documents/bill.ts';
import type { Document } from '#schema/documents/documents.ts';
import type { CaseOfDocument } from '#schema/money/cases.ts';
import { useMayWrite } from '../../accounts/index.ts';
import { Button, ErrorNotice, Notice, useUiTexts } from '../../platform/ui/index.ts';
import { ShareDialog } from '../../sharing/index.ts';
import { BillAmount, BillBadges, EnteredPayments, PaidButton } from '../bills/index.ts';
import { DocumentList } from '../lists/index.ts';
import { JoinDialog } from './join-dialog.tsx';
import { useCase, useCaseChoice } from './queries.ts';
import { useTexts } from './texts.ts';

/** For a document's side panel: whether it is paid, and which papers belong with it. */
export function CaseSection({ document }: { document: Document }) {
  const { data, error, refetch } = useCase(document.id);
  if (!data) return <ErrorNotice error={error} onRetry={refetch} />;
  const isReceiptAlone =
    document.fields.type?.value === 'receipt' && data.bill?.document_ids.length === 1 && data.bill.status === 'paid';
  return (
    <>
      {data.bill && !isReceiptAlone && <Payment bill={data.bill} documentId={document.id} />}
      {data.papers.length > 0 && <CaseDocuments document={document} {...data} />}
    </>
  );
}

function Payment({ bill, documentId }: { bill: BillSummary; documentId: string }) {
  const texts = useTexts();
  return (
    <section className="stack tight">
      <h2 className="panel-heading">{texts.payment}</h2>
      <div className="bill-card stack tight">
        <div className="heading-row">
          {bill.status !== 'credited' && <BillAmount bill={bill} />}
          <PaidButton bill={bill} documentId={documentId} />
        </div>
        <BillBadges bill={bill} />
        {bill.status === 'open' && bill.direction === 'in' && bill.document_ids.length > 1 && (
          <p className="small soft">{texts.payOnce}</p>
        )}
        <EnteredPayments bill={bill} documentId={documentId} />
      </div>
      {bill.status === 'reminded' && <Notice tone="doubt">{texts.checkStatement}</Notice>}
    </section>
  );
}

function CaseDocuments({ document, papers, choice }: { document: Document } & CaseOfDocument) {
  const { id, parent_id: parentId, children } = document;
  const texts = useTexts();
  const { undo } = useUiTexts();
  const mayWrite = useMayWrite();
  const choose = useCaseChoice(id);
  const [isJoining, setJoining] = useState(false);
  const [isSharing, setSharing] = useState(false);
  // The panel links a mail and its attachments anyway.
  const linked = choice === 'joined' ? [id] : [id, parentId, ...children];
  const isAlone = papers.every((paper) => linked.includes(paper.document_id));
  if (isAlone && !mayWrite) return null;
  return (
    <section className="stack tight">
      {!isAlone && <h2 className="panel-heading">{texts.case}</h2>}
      {!isAlone && <DocumentList documents={papers} currentId={id} />}
      {choice === 'detached' && <p className="small soft">{texts.left}</p>}
      {mayWrite && (
        <div className="case-actions row">
          <Button small variant="quiet" icon={Link2} onClick={() => setJoining(true)}>
            {texts.join}
          </Button>
          {!isAlone && (
            <Button small variant="quiet" icon={Share2} onClick={() => setSharing(true)}>
              {texts.share}
            </Button>
          )}
          {choice === 'detached' && (
            <Button small variant="quiet" onClick={() => choose.mutate(undefined)}>
              {undo}
            </Button>
          )}
          {!isAlone && choice !== 'detached' && (
            <Button small variant="quiet" icon={Unlink} onClick={() => choose.mutate(choice ? undefined : null)}>
              {texts.leave}
            </Button>
          )}
        </div>
      )}
      {isSharing && <ShareDialog papers={papers} onClose={() => setSharing(false)} />}
      {isJoining && <JoinDialog id={id} onClose={() => setJoining(false)} />}
    </section>
  );
}
