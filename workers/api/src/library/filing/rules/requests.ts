// The use cases that hold a rule against the archive.
import { and, desc, eq, ne, sql } from 'drizzle-orm';
import type { BulkEdit } from '#schema/library/bulk-edits.ts';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import { type RuleConditions, type RuleDraft, ruleDraftSchema, type RulePreview } from '#schema/library/rules.ts';
import { documents, documentStore, history, listedFor, type Steps } from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { startEdit } from '../bulk/run.ts';
import { checkedConditions } from './check-rule.ts';
import { ruleCondition } from './rule-condition.ts';
import { getRule, listRules } from './store.ts';
import { usualFiling } from './usual-filing.ts';

const MOST_PREVIEWED = 5;
const DOCUMENTS_LOOKED_AT = 4;

export async function previewRule(scope: Scope, conditions: RuleConditions): Promise<RulePreview> {
  const found = await scope.db
    .select({ id: documents.id, title: documents.title, total: sql<number>`count(*) over ()` })
    .from(documents)
    .where(await ruleCondition(scope, await checkedConditions(scope, conditions)))
    .orderBy(desc(documents.seq))
    .limit(MOST_PREVIEWED);
  return { total: found[0]?.total ?? 0, documents: found.map(({ id, title }) => ({ id, title })) };
}

export async function applyRule(scope: Scope, steps: Steps, id: string): Promise<BulkEdit> {
  const { name, conditions, actions } = await getRule(scope, id);
  const chosen = await ruleCondition(scope, conditions);
  return startEdit(scope, steps, { action: 'rule', name, actions, is_automatic: false }, chosen);
}

/** A rule for what the viewer keeps doing with this issuer's papers. None is offered for a paper that a rule has filed. */
export async function offerRule(scope: Scope, documentId: string): Promise<RuleDraft | null> {
  const { db, viewer } = scope;
  const paper = await documentStore(scope).row(documentId);
  const { issuer, tags, ownValues, visibility } = documents;
  if (paper.issuer === null || paper.hold) return null;
  const [others, rules, byRules] = await Promise.all([
    db
      .select({
        tags,
        ownValues,
        visibility,
        enteredType: sql<string | null>`coalesce(${documents.ownType}, ${documents.entered} ->> '$.type.value')`,
      })
      .from(documents)
      .where(and(listedFor(viewer), eq(issuer, paper.issuer), ne(documents.id, paper.id)))
      .orderBy(desc(documents.seq))
      .limit(DOCUMENTS_LOOKED_AT),
    listRules(scope),
    db.$count(history, and(eq(history.documentId, paper.id), sql`${history.rule} is not null`)),
  ]);
  const covered = rules.filter(({ conditions }) => conditions.issuer === paper.issuer).map(({ actions }) => actions);
  const actions = usualFiling(
    { ...paper, enteredType: paper.ownType ?? paper.entered.type?.value ?? null },
    others,
    covered,
  );
  if (!actions || byRules > 0) return null;
  const name = paper.issuer.slice(0, FILING_LIMITS.nameLength).toWellFormed();
  return ruleDraftSchema.safeParse({ name, conditions: { issuer: paper.issuer }, actions }).data ?? null;
}
