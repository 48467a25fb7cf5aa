import { useMemo, useState } from 'react';
import type { Document } from '#schema/documents/documents.ts';
import { hasStatus } from '../../platform/http/index.ts';
import { useUrlParams } from '../../platform/state/index.ts';
import { useWindowTitle } from '../../platform/ui/index.ts';
import { MissingDocument, useDocument } from '../index.ts';
import { DocumentLayout, scrollToViewer, type Highlight, Viewer } from '../viewer/index.ts';
import { Actions } from './actions.tsx';
import type { DocumentSections } from './sections.ts';
import './detail.css';
import { Panel } from './panel.tsx';
import { ReadingState } from './reading-state.tsx';
import { ReplacedDocument } from './replaced-document.tsx';
import { Title } from './title.tsx';

export function DocumentPage({ id, sections }: { id: string; sections: DocumentSections }) {
  const document = useDocument(id);
  if (!document.data || hasStatus(document.error, 404)) return <MissingDocument query={document} />;
  if (document.data.is_replaced) return <ReplacedDocument document={document.data} />;
  return <OpenDocument document={document.data} sections={sections} />;
}

/** The place that `?page=N&start=S&end=E` names. */
function useLinkedHighlight(): Highlight | undefined {
  const params = useUrlParams();
  return useMemo(() => {
    const [page = 0, start = 0, end = 0] = ['page', 'start', 'end'].map(
      (key) => Math.trunc(Number(params.get(key))) || 0,
    );
    return page > 0 ? { page, start, end } : undefined;
  }, [params]);
}

function OpenDocument({ document, sections }: { document: Document; sections: DocumentSections }) {
  const linked = useLinkedHighlight();
  const [shown, setShown] = useState<Highlight>();
  const doubts = document.unsure_fields.flatMap((name) => document.fields[name]?.evidence.slice(0, 1) ?? []);
  useWindowTitle(document.title);
  const show = (highlight: Highlight) => {
    setShown(highlight);
    scrollToViewer();
  };
  return (
    <DocumentLayout
      kind="fields"
      header={
        <>
          <Title document={document} />
          <Actions document={document} sections={sections} />
        </>
      }
      lead={
        document.status === 'READY' && <sections.Demands document={document} onHighlight={setShown} onShow={show} />
      }
      viewer={
        document.status === 'READY' ? (
          <Viewer documentId={document.id} doubts={doubts} focus={shown ?? linked} />
        ) : (
          <ReadingState document={document} />
        )
      }
    >
      <Panel document={document} sections={sections} onShow={show} />
    </DocumentLayout>
  );
}
