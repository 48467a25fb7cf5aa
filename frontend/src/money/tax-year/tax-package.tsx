import { Download } from 'lucide-react';
import { Link } from 'wouter';
import type { TaxQuery, TaxYear } from '#schema/money/tax-year.ts';
import { ForWriters } from '../../accounts/index.ts';
import { useLanguage } from '../../language/index.ts';
import { apiUrl } from '../../platform/http/index.ts';
import { Notice, SelectField } from '../../platform/ui/index.ts';
import { setUrlFilters } from '../url-filters.tsx';
import { ItemFold } from './item-fold.tsx';
import { ShareYear } from './share-year.tsx';
import { useTexts } from './texts.ts';

export function TaxPackage({ contents, filter }: { contents: TaxYear; filter: TaxQuery }) {
  const { papers, unsure, undated, most_papers: most, left_out: leftOut } = contents;
  const texts = useTexts();
  const language = useLanguage();
  const href = (format?: 'datev') => apiUrl('/api/money/tax-year/package', { query: { ...filter, language, format } });
  return (
    <section className="stack tight">
      <h2>{texts.package}</h2>
      <div className="card stack">
        <div className="row">
          <SelectField
            label={texts.contents}
            value={filter.only ?? 'return'}
            onChange={({ target }) => setUrlFilters({ only: target.value })}
          >
            {Object.entries(texts.scopes).map(([only, name]) => (
              <option key={only} value={only}>
                {name}
              </option>
            ))}
          </SelectField>
        </div>
        <p>
          {texts.inPackage(papers)} {undated > 0 && texts.undated(undated)}
        </p>
        {unsure > 0 && (
          <Notice tone="doubt">
            {texts.doubted(unsure)}{' '}
            <ForWriters>
              <Link href="/pruefen">{texts.review}</Link>
            </ForWriters>
          </Notice>
        )}
        {papers > most && <Notice tone="doubt">{texts.tooMany(most)}</Notice>}
        {papers > 0 && papers <= most && (
          <div className="row">
            <a className="button primary" href={href()} download>
              <Download />
              {texts.download}
            </a>
            {papers < most && (
              <a className="button" href={href('datev')} download>
                <Download />
                {texts.datev}
              </a>
            )}
            <ForWriters>
              <ShareYear filter={filter} />
            </ForWriters>
          </div>
        )}
        {leftOut > 0 && (
          <ul className="divided">
            <ItemFold title={texts.leftOut} figure={leftOut} filter={{ ...filter, list: 'left_out' }} />
          </ul>
        )}
      </div>
    </section>
  );
}
