// The separator sheets and the labels with an archive serial number (ASN) that people print for paperless-ngx.
import type { Page } from '#schema/documents/pages.ts';

type LabelledPage = Pick<Page, 'number' | 'condition' | 'codes'>;

/** Suppliers print barcodes with "ASN" too, for an advance shipping notice, and those numbers are longer. */
const HIGHEST_ON_LABEL = 999_999;

const isSeparator = (page?: LabelledPage): boolean => page?.codes?.some(({ text }) => text === 'PATCHT') ?? false;

/** The number on a page's label. A page with several is a sheet of labels. */
export function numberOn({ codes = [] }: LabelledPage): number | undefined {
  const [number, ...others] = new Set(
    codes.flatMap(({ text }) => /^ASN\D{0,3}(\d+)$/.exec(text)?.slice(1).map(Number) ?? []),
  );
  return number && number <= HIGHEST_ON_LABEL && others.length === 0 ? number : undefined;
}

/**
 * The page numbers of each paper in a stack. One begins after each separator sheet, and at each new label. The sheets
 * and their blank backs belong to none.
 */
export function papersIn(pages: LabelledPage[]): number[][] {
  const papers: number[][] = [[]];
  let label: number | undefined;
  for (const [index, page] of pages.entries()) {
    const number = numberOn(page);
    const isBack = page.condition === 'blank' && !page.codes && isSeparator(pages[index - 1]);
    if (isSeparator(page) || (number !== undefined && number !== label)) papers.push([]);
    if (!isSeparator(page) && !isBack) papers.at(-1)?.push(page.number);
    label = number ?? label;
  }
  return papers.filter((paper) => paper.length > 0);
}
