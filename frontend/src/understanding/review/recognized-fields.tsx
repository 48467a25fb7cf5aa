import { useId, useState } from 'react';
import type { Document } from '#schema/documents/documents.ts';
import { FIELD_NAMES } from '#schema/documents/vocabulary.ts';
import { isSure } from '../../documents/index.ts';
import type { Highlight } from '../../documents/viewer/index.ts';
import { Button } from '../../platform/ui/index.ts';
import { FieldList } from '../fields/index.ts';
import { useTexts } from './texts.ts';

/** How many fields show at first. More would push the question out of the window. */
const SHOWN_AT_FIRST = 4;

export function RecognizedFields({ document, onShow }: { document: Document; onShow: (highlight: Highlight) => void }) {
  const texts = useTexts();
  const id = useId();
  const [showsAll, setShowsAll] = useState(false);
  // The currency is written with every amount, and an own type with the type.
  const sure = FIELD_NAMES.filter((name) => name !== 'currency' && name !== 'own_type' && isSure(document, name));
  return (
    <section className="recognized-fields stack tight" aria-labelledby={id}>
      <div className="heading-row small">
        <h2 id={id} className="panel-heading">
          {texts.recognized}
        </h2>
        {sure.length > SHOWN_AT_FIRST && (
          <Button variant="quiet" small aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? texts.fewer : texts.more(sure.length - SHOWN_AT_FIRST)}
          </Button>
        )}
      </div>
      {sure.length === 0 && <p className="small soft">{texts.nothingSure}</p>}
      <FieldList document={document} only={showsAll ? sure : sure.slice(0, SHOWN_AT_FIRST)} onShow={onShow} />
    </section>
  );
}
