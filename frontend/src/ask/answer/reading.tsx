import { FileText } from 'lucide-react';
import type { Correction, Reading } from '#schema/ask/ask.ts';
import { ASKS, type Asks, type DayRange, showRanges } from '#schema/ask/reading.ts';
import { useLanguage } from '../../language/index.ts';
import { Button } from '../../platform/ui/index.ts';
import { useAnswerTexts } from './texts.ts';

const WITH_PERIOD: Asks[] = ['paid', 'billed', 'count'];
const YEARS_OFFERED = 4;

interface Props {
  reading: Reading;
  /** When it was asked. */
  year: number;
  isAnswered: boolean;
  onCorrect: (correction: Correction) => void;
}

function periodsAround(period: DayRange[], year: number): DayRange[][] {
  const years = Array.from({ length: YEARS_OFFERED }, (_, back) => [
    { from: `${year - back}-01-01`, to: `${year - back}-12-31` },
  ]);
  const usual = [[], ...years];
  return usual.some((one) => JSON.stringify(one) === JSON.stringify(period)) ? usual : [period, ...usual];
}

/** How the question was understood. Choosing something else asks it again. */
export function ReadingView({ reading, year, isAnswered, onCorrect }: Props) {
  const texts = useAnswerTexts();
  const language = useLanguage();
  const { asks, about, period, other_papers: others } = reading;
  const periods = periodsAround(period, year);
  const nameOf = (ranges: DayRange[]): string => showRanges(ranges, language) || texts.anyTime;
  const isUnderstood = isAnswered || asks !== 'fact';
  if (!isUnderstood && others.length === 0) return null;
  return (
    <div className="reading small">
      {isUnderstood && (
        <div className="row">
          <span className="soft">{texts.understoodAs}</span>
          <select
            className="input"
            aria-label={texts.whatIsAsked}
            value={asks}
            onChange={({ target }) => onCorrect({ asks: target.value as Asks, ...(period.length > 0 && { period }) })}
          >
            {Object.entries(ASKS).map(([value, name]) => (
              <option key={value} value={value}>
                {name[language]}
              </option>
            ))}
          </select>
          {(WITH_PERIOD.includes(asks) || period.length > 0) && (
            <select
              className="input"
              aria-label={texts.period}
              value={nameOf(period)}
              onChange={({ target }) => onCorrect({ asks, period: periods[target.selectedIndex] })}
            >
              {periods.map((one) => (
                <option key={nameOf(one)}>{nameOf(one)}</option>
              ))}
            </select>
          )}
          {about && <span className="reading-about">{about}</span>}
        </div>
      )}
      {others.length > 0 && (
        <div className="row">
          <span className="soft">{isAnswered ? texts.orMeant : texts.lookIn}</span>
          {others.map(({ id, title }) => (
            <Button key={id} small icon={FileText} title={title} onClick={() => onCorrect({ document_id: id })}>
              <span className="reading-about">{title}</span>
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
