import { useLocation } from 'wouter';
import { useUrlParams } from '../../../platform/state/index.ts';
import { Screen, Segments } from '../../../platform/ui/index.ts';
import '../filing.css';
import { BackToArchive } from '../back-to-archive.tsx';
import { OwnKinds } from '../own/own-kinds.tsx';
import { BulkEditList } from './bulk-edit-list.tsx';
import { IssuerList } from './issuer-list.tsx';
import { TagList } from './tag-list.tsx';
import { useTexts } from './texts.ts';

const PARTS = { tags: TagList, issuers: IssuerList, own: OwnKinds, edits: BulkEditList };

export function TidyPage() {
  const texts = useTexts();
  const [path, navigate] = useLocation();
  const named = useUrlParams().get('part');
  const part = named === 'issuers' || named === 'own' || named === 'edits' ? named : 'tags';
  const Part = PARTS[part];
  return (
    <Screen narrow title={texts.tidy} actions={<BackToArchive />}>
      <div>
        <Segments
          label={texts.part}
          value={part}
          options={texts.parts}
          onChange={(next) => navigate(`${path}?part=${next}`, { replace: true })}
        />
      </div>
      <Part />
    </Screen>
  );
}
