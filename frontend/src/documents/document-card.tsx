import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Document } from '#schema/documents.ts';
import './document-card.css';
import { documentPath, type Place } from './paths.ts';
import { isBeingRead } from './queries.ts';
import { ReadingProgress } from './reading-progress.tsx';
import { ShownValue } from './shown-value.tsx';
import { StatusBadge } from './status-badge.tsx';
import { useTexts } from './texts.ts';
import { Thumbnail } from './thumbnail.tsx';

interface Props {
  document: Document;
  /** Where the link opens the document. */
  place?: Place;
  /** Takes the link's place, and covers the card as the link would. */
  control?: ReactNode;
  children?: ReactNode;
}

/** An item of a `.document-grid` or a `.document-rows` list. */
export function DocumentCard({ document, place, control, children }: Props) {
  const texts = useTexts();
  const pages = document.page_count ?? 0;
  return (
    <li className="document-card">
      <div className="document-card-picture">
        <Thumbnail document={document} />
        {pages > 1 && <span className="document-card-pages figures">{texts.pages(pages)}</span>}
      </div>
      <div className="document-card-text">
        <p className="document-card-title">
          {control ? document.title : <Link href={documentPath(document.id, place)}>{document.title}</Link>}
        </p>
        {isBeingRead(document) ? (
          <ReadingProgress document={document} />
        ) : (
          <p className="document-card-facts small soft figures">
            <ShownValue document={document} field="date" />
            <ShownValue document={document} field="amount" />
          </p>
        )}
        {children}
        <StatusBadge document={document} />
      </div>
      {control}
    </li>
  );
}
