import type { Language } from '#schema/language.ts';
import { showValue } from '#schema/show-value.ts';
import { FIELDS, type FieldName } from '#schema/vocabulary.ts';
import type { StoredWarning } from '../documents/index.ts';
import type { Stated } from './advice/e-invoice.ts';
import type { Examination } from './examine.ts';
import { isSure } from './finding.ts';
import { locate } from './locate.ts';
import { readFindings } from './read-findings.ts';

const COMPARED: FieldName[] = ['date', 'amount', 'due_date', 'iban', 'reference'];

/** Where the page plainly says one thing, and the XML another that stands nowhere on the page. */
export function xmlWarnings(examination: Examination, stated: Stated): StoredWarning[] {
  const { reading } = examination;
  if (reading.sheet.rows.every((row) => row.page.source === 'flow')) return [];
  const printed = readFindings(examination, []);
  return COMPARED.flatMap((field) => {
    const [inXml, onPage] = [stated[field], printed[field].options[0]?.value];
    if (!inXml || !onPage || inXml === onPage || !isSure(printed[field]) || locate(field, inXml, reading).length > 0)
      return [];
    const { label } = FIELDS[field];
    const show = (value: string, language: Language): string => showValue(field, value, language);
    const message = {
      de: `${label.de}: Auf der Seite steht ${show(onPage, 'de')}, in den Daten der E-Rechnung aber ${show(inXml, 'de')}. Übernommen wurden die Daten. Bitte fragen Sie im Zweifel beim Absender nach.`,
      en: `${label.en}: the page says ${show(onPage, 'en')}, but the e-invoice's data say ${show(inXml, 'en')}. The data were used. If in doubt, ask the issuer.`,
    };
    return [{ kind: 'xml_differs', field, document_id: null, message }];
  });
}
