import {
  Download,
  FileSearch,
  MessageCircleQuestionMark,
  RefreshCw,
  Scissors,
  Share2,
  Trash2,
  Undo2,
} from 'lucide-react';
import { useState } from 'react';
import type { Document } from '#schema/documents/documents.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { ForWriters, useMayWrite } from '../../accounts/index.ts';
import { withQuery } from '../../platform/http/index.ts';
import { Button, LinkButton, Menu } from '../../platform/ui/index.ts';
import { hasPageImages, ReplyLink } from '../index.ts';
import { useRetentionGuard } from '../trash/index.ts';
import { OriginalLink, usePdfDownload } from './downloads.tsx';
import { useDeleteDocument, useReadAgain } from './queries.ts';
import type { DocumentSections } from './sections.ts';
import { SplitDialog } from './split-dialog.tsx';
import { useTexts } from './texts.ts';
import { UnmakeDialog } from './unmake-dialog.tsx';

export function Actions({ document, sections }: { document: Document; sections: DocumentSections }) {
  const texts = useTexts();
  const { id, made_from: madeFrom } = document;
  const [dialog, setDialog] = useState<'share' | 'split' | 'unmake'>();
  const readAgain = useReadAgain(id);
  const pdf = usePdfDownload(document);
  const remove = useDeleteDocument(document);
  const guard = useRetentionGuard();
  const mayWrite = useMayWrite();
  const isReady = document.status === 'READY';
  const hasPdf = document.size <= LIMITS.fileBytes;
  const isSearchable = isReady && document.has_scans && hasPdf;
  return (
    <div className="document-actions row">
      {isReady && <ReplyLink documentId={id} />}
      {isReady && (
        <LinkButton
          variant="quiet"
          small
          icon={MessageCircleQuestionMark}
          href={withQuery('/fragen', { document: id })}
        >
          {texts.ask}
        </LinkButton>
      )}
      {madeFrom.length === 0 && (
        <OriginalLink id={id}>
          <span className="wide-only">{texts.download}</span>
        </OriginalLink>
      )}
      {madeFrom.length > 0 && hasPdf && (
        <Button variant="quiet" small icon={Download} busy={pdf.isPending} onClick={() => pdf.mutate()}>
          <span className="wide-only">PDF</span>
        </Button>
      )}
      {(mayWrite || isSearchable) && (
        <Menu label={texts.actions}>
          {isSearchable && (
            <Button variant="quiet" icon={FileSearch} onClick={() => pdf.mutate()}>
              {texts.downloadPdf}
            </Button>
          )}
          <ForWriters>
            <Button variant="quiet" icon={Share2} onClick={() => setDialog('share')}>
              {texts.share} …
            </Button>
            {hasPageImages(document) && (document.page_count ?? 0) > 1 && (
              <Button variant="quiet" icon={Scissors} onClick={() => setDialog('split')}>
                {texts.split}
              </Button>
            )}
            {madeFrom.length > 0 && (
              <Button variant="quiet" icon={Undo2} onClick={() => setDialog('unmake')}>
                {texts.unmake(madeFrom.length > 1)} …
              </Button>
            )}
            {isReady && (
              <Button variant="quiet" icon={RefreshCw} onClick={() => readAgain.mutate(undefined)}>
                {texts.readAgain}
              </Button>
            )}
            <Button
              variant="quiet danger"
              icon={Trash2}
              onClick={() => guard.ask({ document_ids: [id] }, () => remove.mutate())}
            >
              {texts.delete}
            </Button>
          </ForWriters>
        </Menu>
      )}
      {guard.dialog}
      {dialog === 'share' && <sections.ShareDialog document={document} onClose={() => setDialog(undefined)} />}
      {dialog === 'split' && <SplitDialog id={id} onClose={() => setDialog(undefined)} />}
      {dialog === 'unmake' && <UnmakeDialog document={document} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
