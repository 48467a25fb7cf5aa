import { type ComponentProps, lazy } from 'react';
import { DocumentPage, type DocumentSections } from '../documents/detail/index.ts';
import { FilingPanel } from '../library/filing/index.ts';
import { ColumnsButton, MoneySections } from '../money/index.ts';
import { KeepingSection } from '../money/keeping/index.ts';
import { ShareDocumentDialog } from '../sharing/index.ts';
import { Demands } from '../understanding/deadlines/index.ts';
import { FieldList, Warnings } from '../understanding/fields/index.ts';

/** What the paper wants. A statement may want its columns named. */
function DemandsAndColumns(props: ComponentProps<typeof Demands>) {
  const { id, warnings } = props.document;
  return (
    <>
      <Demands {...props} />
      {warnings.some(({ kind }) => kind === 'doubtful_statement') && <ColumnsButton id={id} />}
    </>
  );
}

const SECTIONS: DocumentSections = {
  Demands: DemandsAndColumns,
  Warnings,
  FieldList,
  FilingPanel,
  MoneySections,
  KeepingSection,
  ShareDialog: ShareDocumentDialog,
  SourceDetails: lazy(async () => ({ default: (await import('../ask/index.ts')).SourceDetails })),
  Correspondence: lazy(async () => ({ default: (await import('../writing/letters/index.ts')).Correspondence })),
};

/** A document's page, with what each room has to say about the document. */
export const DocumentRoute = ({ id }: { id: string }) => <DocumentPage id={id} sections={SECTIONS} />;
