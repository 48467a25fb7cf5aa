import { Workflow } from 'lucide-react';
import { useState } from 'react';
import type { Document } from '#schema/documents/documents.ts';
import type { RuleDraft } from '#schema/library/rules.ts';
import { Button } from '../../../platform/ui/index.ts';
import { useOffer } from './queries.ts';
import { RuleDialog } from './rule-dialog.tsx';
import { useTexts } from './texts.ts';

export function RuleOffer({ document }: { document: Document }) {
  const texts = useTexts();
  const offer = useOffer(document).data;
  const [taken, setTaken] = useState<RuleDraft>();
  return (
    <>
      {offer && (
        <div className="row">
          <p className="small soft">{texts.offer}</p>
          <Button small icon={Workflow} onClick={() => setTaken(offer)}>
            {texts.takeOffer}
          </Button>
        </div>
      )}
      {taken && <RuleDialog rule={taken} onClose={() => setTaken(undefined)} />}
    </>
  );
}
