import { Badge, Button } from '../platform/ui/index.ts';
import { useTexts } from './texts.ts';

export interface OfferedPaper {
  document_id: string;
  title: string;
  is_private: boolean;
}

/** A private paper is shared only if it is ticked by hand. */
export const commonAmong = (papers: OfferedPaper[]): Set<string> =>
  new Set(papers.filter((paper) => !paper.is_private).map((paper) => paper.document_id));

interface Props {
  papers: OfferedPaper[];
  chosen: Set<string>;
  onChange: (chosen: Set<string>) => void;
}

export function PaperChoice({ papers, chosen, onChange }: Props) {
  const texts = useTexts();
  const toggle = (id: string) =>
    onChange(new Set(chosen.has(id) ? [...chosen].filter((one) => one !== id) : [...chosen, id]));
  return (
    <div className="stack tight">
      {papers.length > 1 && (
        <div className="heading-row">
          <span className="form-label figures">{texts.chosen(chosen.size, papers.length)}</span>
          <Button small variant="quiet" onClick={() => onChange(chosen.size > 0 ? new Set() : commonAmong(papers))}>
            {chosen.size > 0 ? texts.none : texts.all}
          </Button>
        </div>
      )}
      <ul className="share-choice">
        {papers.map(({ document_id: id, title, is_private: isPrivate }) => (
          <li key={id}>
            <label className="check-field">
              <input type="checkbox" checked={chosen.has(id)} onChange={() => toggle(id)} />
              <span className="grow">{title}</span>
              {isPrivate && <Badge>{texts.private}</Badge>}
            </label>
          </li>
        ))}
      </ul>
    </div>
  );
}
