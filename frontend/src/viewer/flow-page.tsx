import { useEffect, useMemo, useRef } from 'react';
import { useTextPicking } from './use-text-picking.ts';
import { cutAtMarks, layOut, type Run } from './flow-layout.ts';
import type { Spot } from './marks.ts';
import { reveal } from './reveal.ts';

const FIGURE = /^[-−+]?\p{Sc}?[\d., ]{1,20}\s?(?:\p{Sc}|%|[A-Z]{3})?$/u;

/** A page of a format that has none: its text, with rows of cells as tables. */
export function FlowPage({ text, doubts, focus }: { text: string; doubts: Spot[]; focus: Spot | undefined }) {
  const element = useRef<HTMLDivElement>(null);
  const blocks = useMemo(() => layOut(text), [text]);
  useTextPicking(element);
  useEffect(() => {
    if (focus) reveal(element.current?.querySelector('mark.focus') ?? null);
  }, [focus]);

  const marks = focus ? [focus, ...doubts] : doubts;
  const show = (run: Run) =>
    cutAtMarks(run, marks).map(({ start, end, mark }) =>
      mark ? (
        <mark key={start} className={mark === focus ? 'focus' : 'doubt'}>
          {text.slice(start, end)}
        </mark>
      ) : (
        text.slice(start, end)
      ),
    );
  const showRow = (cells: Run[]) => (
    <tr key={cells[0]?.start}>
      {cells.map((cell) => (
        <td
          key={cell.start}
          className={cells.length > 2 && FIGURE.test(text.slice(cell.start, cell.end)) ? 'figure' : undefined}
        >
          {show(cell)}
        </td>
      ))}
    </tr>
  );

  return (
    <div ref={element} className="flow-page">
      {blocks.map((block) =>
        block.kind === 'text' ? (
          <p key={block.start}>{show(block)}</p>
        ) : (
          <table key={block.start}>
            <tbody>{block.rows.map(showRow)}</tbody>
          </table>
        ),
      )}
    </div>
  );
}
