import type { Document } from '#schema/documents/documents.ts';
import type { Evidence } from '#schema/documents/pages.ts';
import type { FieldName } from '#schema/documents/vocabulary.ts';
import type { Ranking } from '../../library/search/index.ts';

type Place = Pick<Evidence, 'page' | 'start' | 'end'>;

const LINES_CITED = 3;

/** Opens the paper, with the place marked. Page 0 stands for its notes and filing. */
export function linkTo(origin: string, id: string, place?: Place): string {
  const paper = `${origin}/dokumente/${id}`;
  return place?.page ? `${paper}?page=${place.page}&start=${place.start}&end=${place.end}` : paper;
}

const citationsOf = (origin: string, id: string, evidence: Evidence[]): object[] =>
  evidence.map((place) => ({ quote: place.text, link: linkTo(origin, id, place) }));

export function presentSummary(origin: string, paper: Document): object {
  const names: FieldName[] = ['type', 'own_type', 'person', 'recipient', 'issuer', 'date', 'amount', 'currency'];
  return {
    document_id: paper.id,
    title: paper.title,
    ...Object.fromEntries(names.map((name) => [name, paper.fields[name]?.value])),
    unsure_fields: paper.unsure_fields,
    tags: paper.tags,
    own_values: paper.own_values,
    status: paper.status,
    link: linkTo(origin, paper.id),
  };
}

export const presentPaper = (origin: string, paper: Document): object => ({
  document_id: paper.id,
  title: paper.title,
  link: linkTo(origin, paper.id),
  status: paper.status,
  error: paper.error?.message,
  replaced_by: paper.is_replaced ? paper.replaced_by : undefined,
  page_count: paper.page_count,
  fields: Object.entries(paper.fields).map(([name, { value, evidence }]) => ({
    name,
    value,
    is_unsure: paper.unsure_fields.includes(name as FieldName),
    citations: citationsOf(origin, paper.id, evidence),
  })),
  demands: paper.demands.map((demand) => ({
    summary: demand.summary,
    date: demand.date,
    is_unsure: demand.is_unsure,
    is_possible: demand.is_possible,
    outcome: demand.outcome,
    calculation: demand.steps,
    citations: citationsOf(origin, paper.id, demand.evidence),
  })),
  warnings: paper.warnings.map(({ message }) => message),
  tags: paper.tags,
  filing_number: paper.filing_number,
  own_values: paper.own_values,
  notes: paper.notes.map(({ text, author, created_at: at }) => ({ text, author, created_at: at })),
});

export function presentHit(origin: string, passage: Ranking['passages'][number]): object {
  const { document, page, start: offset, text, sentences } = passage;
  const link = (start: number, end: number): string =>
    linkTo(origin, document.id, { page, start: offset + start, end: offset + end });
  return {
    document_id: document.id,
    title: document.title,
    page: page || undefined,
    text,
    link: link(0, text.length),
    citations: sentences
      .filter(({ matches }) => matches.length > 0)
      .sort((a, b) => b.matches.length - a.matches.length)
      .slice(0, LINES_CITED)
      .map(({ start, end }) => ({ quote: text.slice(start, end), link: link(start, end) })),
  };
}
