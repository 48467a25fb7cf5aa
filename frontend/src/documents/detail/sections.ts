import type { ComponentType } from 'react';
import type { Document } from '#schema/documents/documents.ts';
import type { Highlight } from '../viewer/index.ts';

type Section<More = unknown> = ComponentType<{ document: Document } & More>;
type ShowHighlight = (highlight: Highlight) => void;

/** What the later rooms show on a document's page. `SourceDetails` and `Correspondence` may load lazily. */
export interface DocumentSections {
  Demands: Section<{ onHighlight: ShowHighlight; onShow: ShowHighlight }>;
  Warnings: Section;
  FieldList: Section<{ onShow: ShowHighlight }>;
  FilingPanel: Section;
  MoneySections: Section<{ onShow: ShowHighlight }>;
  KeepingSection: Section;
  ShareDialog: Section<{ onClose: () => void }>;
  SourceDetails: ComponentType<{ documentId: string }>;
  Correspondence: ComponentType<{ documentId: string }>;
}
