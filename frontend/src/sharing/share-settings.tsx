import { useMayWrite } from '../accounts/index.ts';
import { Loaded, Section, ShowMore } from '../platform/ui/index.ts';
import { ShareList, useShares } from './share-list.tsx';
import { useTexts } from './texts.ts';

export function ShareSettings() {
  const texts = useTexts();
  const list = useShares();
  if (!useMayWrite()) return null;
  return (
    <Section card title={texts.links} lead={texts.linksLead}>
      <Loaded query={list}>
        {(shares) => (shares.length > 0 ? <ShareList shares={shares} /> : <p className="soft">{texts.noLinks}</p>)}
      </Loaded>
      <ShowMore list={list} />
    </Section>
  );
}
