import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { memo, type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { showOwnValue } from '#schema/documents/own-values.ts';
import type { Hit } from '#schema/library/search.ts';
import type { List } from '#schema/platform/lists.ts';
import { DocumentCard } from '../../documents/index.ts';
import { useLanguage } from '../../language/index.ts';
import { ErrorNotice } from '../../platform/ui/index.ts';
import { HighlightedSnippet, targetOf } from './highlighted-snippet.tsx';
import { pathOf, type SearchState } from './use-archive-query.ts';
import { useHitsAround } from './use-hits.ts';

/** In pixels. A card's picture is four fifths as high as it is wide, and has its text below it. */
const CARD = { leastWidth: 204, textHeight: 130, rowHeight: 135 };

export type ControlFor = (hit: Hit, index: number) => ReactNode;

/** Where the user was when they opened a document, to be there again on the way back. */
let lastOpened: { path: string; index: number } | undefined;

/** The element's width, and how far down the page it begins. */
function useWidthAndTop(element: RefObject<HTMLElement | null>) {
  const [width, setWidth] = useState(0);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const measure = () => {
      const box = element.current?.getBoundingClientRect();
      setWidth(box?.width ?? 0);
      setTop(Math.round((box?.top ?? 0) + scrollY));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return { width, top };
}

/** Focuses the link of the document that was open, unless the focus has gone elsewhere meanwhile. */
function resumeAt(link: HTMLElement | null): void {
  if (document.activeElement?.matches('body, main')) link?.focus({ preventScroll: true });
}

interface CardProps {
  hit: Hit;
  index: number;
  path: string;
  /** The own field that is filtered by, whose value the card shows. */
  field: string;
  wasOpen: boolean;
  control: ReactNode;
}

/** One hit. It is memoized, since scrolling draws the grid anew for every row that comes into sight. */
const HitCard = memo(function HitCard({ hit, index, path, field, wasOpen, control }: CardProps) {
  const language = useLanguage();
  const own = hit.own_values.find(({ name }) => name.toLowerCase() === field.toLowerCase());
  const { snippet } = hit;
  return (
    <DocumentCard
      document={hit}
      place={snippet?.page ? targetOf(snippet) : undefined}
      control={control}
      linkRef={wasOpen ? resumeAt : undefined}
      onOpen={() => (lastOpened = { path, index })}
    >
      {own && (
        <p className="small figures one-line">
          <span className="soft">{own.name}:</span> {showOwnValue(own, language)}
        </p>
      )}
      {snippet && <HighlightedSnippet snippet={snippet} showsPage={(hit.page_count ?? 0) > 1} />}
    </DocumentCard>
  );
});

interface Props {
  query: SearchState;
  firstPage: List<Hit>;
  controlFor?: ControlFor;
}

/** The virtualized grid of hits: as high as all of them together, with only the rows in sight in the page. */
export function HitGrid({ query, firstPage, controlFor }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const { width, top } = useWidthAndTop(frame);
  const hasSnippets = firstPage.items.some(({ snippet }) => snippet);
  const columns = hasSnippets ? 1 : Math.max(2, Math.floor((width + 20) / CARD.leastWidth));
  const rowHeight = Math.round(hasSnippets ? CARD.rowHeight : (width / columns) * 0.8 + CARD.textHeight);
  // oxlint-disable-next-line react/incompatible-library -- nothing of it is handed to a memoized component
  const rows = useWindowVirtualizer({
    count: Math.ceil(firstPage.total / columns),
    estimateSize: () => rowHeight,
    scrollMargin: top,
    overscan: 3,
    enabled: width > 0,
  });
  const shown = rows.getVirtualItems();
  const [first, last] = [shown[0]?.index ?? 0, shown.at(-1)?.index ?? 0];
  const { hitAt, failed } = useHitsAround(query, firstPage, first * columns, (last + 1) * columns);

  const path = pathOf(query);
  const [cameFrom] = useState(lastOpened);
  useLayoutEffect(() => rows.measure(), [rows, rowHeight, columns]);
  useEffect(() => {
    if (width === 0) return;
    const index = lastOpened?.path === path ? lastOpened.index : undefined;
    lastOpened = undefined;
    if (index) requestAnimationFrame(() => rows.scrollToIndex(Math.floor(index / columns), { align: 'center' }));
  }, [rows, path, width, columns]);

  const card = (index: number) => {
    const hit = hitAt(index);
    if (!hit) return <li key={index} className="card-placeholder" style={{ height: rowHeight - 32 }} aria-hidden />;
    const wasOpen = cameFrom?.path === path && cameFrom.index === index;
    return (
      <HitCard key={hit.id} {...{ hit, index, path, wasOpen }} field={query.field} control={controlFor?.(hit, index)} />
    );
  };
  return (
    <>
      <div ref={frame} className="hit-grid" style={{ height: rows.getTotalSize() }}>
        {shown.map(({ index: row, start }) => (
          <ul
            key={row}
            ref={rows.measureElement}
            data-index={row}
            className={hasSnippets ? 'document-rows' : 'document-grid'}
            style={{ top: start - top, gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
          >
            {Array.from({ length: Math.min(columns, firstPage.total - row * columns) }, (_, step) =>
              card(row * columns + step),
            )}
          </ul>
        ))}
      </div>
      {failed && (
        <div className="hit-error">
          <ErrorNotice error={failed.error} onRetry={failed.refetch} />
        </div>
      )}
    </>
  );
}
