// What a rule does to one document, as a kind of bulk edit. It only fills what is empty, and takes back only its own.
import { and, eq, gt, isNull, max } from 'drizzle-orm';
import { ownValueOf } from '#schema/documents/own-values.ts';
import { dayAfter } from '#schema/language/wall-clock.ts';
import type { BulkChange } from '#schema/library/bulk-edits.ts';
import { addItems, deleteItems, isLinkedTo, items, todayOf } from '../../../agenda/tasks/index.ts';
import {
  type DocumentRow,
  editStatements,
  type Filing,
  guardRevisions,
  history,
  type HistoryEdit,
  parseEntries,
  planUnhiding,
  planVisibility,
  recordHistory,
  type Steps,
  storeFilings,
  type TaxChoosing,
} from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { newId, now, type Statement } from '../../../platform/storage/index.ts';
import { keyOfName, retag } from '../apply-refiling.ts';
import type { BulkAction, UndoTarget } from '../bulk/actions.ts';
import { withinLimits } from '../errors.ts';
import type { UndoState } from '../tables.ts';

export type RuleChange = Extract<BulkChange, { action: 'rule' }>;

export function taxChoosingOf(steps: Steps): TaxChoosing {
  const choosing = steps.find((step) => step.taxChoosing)?.taxChoosing;
  if (!choosing) throw new Error('no step chooses tax categories');
  return choosing;
}

/** The statements for one document so far, with its row as they will leave it. */
class Changes {
  readonly statements: Statement[] = [];
  readonly scope: Scope;
  readonly steps: Steps;
  row: DocumentRow;

  constructor(scope: Scope, steps: Steps, row: DocumentRow) {
    this.scope = scope;
    this.steps = steps;
    this.row = row;
  }

  /** Adds statements that raise the revision, if there are any. */
  revise(statements: Statement[], columns: Partial<DocumentRow> = {}): void {
    if (statements.length === 0) return;
    this.statements.push(...statements);
    this.row = { ...this.row, ...columns, revision: this.row.revision + 1 };
  }

  refile(columns: Partial<Filing>): void {
    const filing = withinLimits(this.row, { ...this.row, ...columns });
    this.revise(storeFilings(this.scope, this.steps, [{ stored: this.row, filing }]), columns);
  }

  /** Adds statements that write no history themselves, and says whether there were any. */
  record(statements: Statement[], edit: HistoryEdit): boolean {
    if (statements.length === 0) return false;
    this.statements.push(...statements, ...recordHistory(this.row.id, this.scope.viewer.userId, [edit]));
    return true;
  }
}

/** The task is its owner's alone, so it has no entry in the history. A paper gets it once, also when it is split. */
async function addTask({ scope, row, statements }: Changes, { name, actions: { task } }: RuleChange) {
  if (!task) return undefined;
  const isSame = and(eq(items.ownerId, scope.viewer.userId), eq(items.title, task.title), isNull(items.deletedAt));
  if ((await scope.db.$count(items, and(isLinkedTo(row.id), isSame))) > 0) return undefined;
  const id = newId();
  const date = task.due_in_days === undefined ? null : dayAfter(await todayOf(scope), task.due_in_days);
  statements.push(...addItems(scope, [{ id, title: task.title, details: name, date, linkedDocumentId: row.id }]));
  return id;
}

async function hide(changes: Changes, stored: DocumentRow): Promise<UndoState['relatives']> {
  const { changed, statements } = await planVisibility(changes.scope, [stored.id], 'private');
  if (!changes.record(statements, { field: 'visibility', from: null, to: 'private' })) return undefined;
  return stored.id in changed ? { ...changed, [stored.id]: changes.row.revision + 1 } : changed;
}

async function apply(changes: Changes, change: RuleChange): Promise<UndoState> {
  const { scope, steps, row: stored } = changes;
  const { add_tags = [], own_values = [], type, tax_category: category, make_private } = change.actions;
  const tags = retag(stored.tags, add_tags, []);
  const taken = new Set(stored.ownValues.map(({ name }) => keyOfName(name)));
  const values = own_values.filter(({ name }) => !taken.has(keyOfName(name))).map(ownValueOf);
  const before: UndoState = { added: tags.filter((tag) => !stored.tags.includes(tag)), values };
  changes.refile({ tags, ownValues: [...stored.ownValues, ...values] });

  if (type && !('type' in stored.entered) && stored.ownType === null) {
    changes.revise(await editStatements(scope, steps, changes.row, { values: await parseEntries(scope, { type }) }));
    before.type = type;
  }
  if (category) {
    const at = now();
    const choosing = await taxChoosingOf(steps).choose(scope, stored, category, at);
    if (changes.record(choosing, { field: 'tax_category', from: null, to: category })) before.taxChosenAt = at;
  }
  before.taskId = await addTask(changes, change);
  if (make_private && stored.ownerId === scope.viewer.userId) before.relatives = await hide(changes, stored);
  return before;
}

async function takeBack(changes: Changes, { actions }: RuleChange, { stored, before }: UndoTarget): Promise<void> {
  const { scope, steps } = changes;
  const { added = [], values = [], type, taxChosenAt, taskId, relatives } = before;
  changes.refile({
    tags: retag(stored.tags, [], added),
    ownValues: stored.ownValues.filter(
      (own) => !values.some(({ name, value }) => name === own.name && value === own.value),
    ),
  });
  if (type && (stored.ownType ?? stored.entered.type?.value) === type)
    changes.revise(await editStatements(scope, steps, changes.row, { undo: ['type', 'own_type'] }));
  if (taxChosenAt) {
    const edit = { field: 'tax_category', from: actions.tax_category ?? null, to: null };
    changes.record(await taxChoosingOf(steps).takeBack(scope, stored, taxChosenAt), edit);
  }
  if (taskId) {
    const isOpen = and(eq(items.id, taskId), isNull(items.doneAt), isNull(items.deletedAt));
    if ((await scope.db.$count(items, isOpen)) > 0) changes.statements.push(deleteItems(scope, [taskId]));
  }
  if (relatives)
    changes.record(await planUnhiding(scope, relatives), { field: 'visibility', from: 'private', to: 'household' });
}

/** Puts the rule's name to the entries that the same batch adds to a document's history. */
async function signHistory({ db, viewer }: Scope, documentId: string, rule: string): Promise<Statement[]> {
  const its = eq(history.documentId, documentId);
  const latest = await db
    .select({ id: max(history.id) })
    .from(history)
    .where(its)
    .get();
  const isNew = and(its, gt(history.id, latest?.id ?? 0), eq(history.userId, viewer.userId));
  return [db.update(history).set({ rule }).where(isNew)];
}

/** Documents in one job. Making one private takes its relatives along, which may be among the next. */
const sliceSizeOf = ({ actions }: RuleChange): number => (actions.make_private ? 1 : actions.type ? 4 : 10);

export const ruleAction = (scope: Scope, steps: Steps, change: RuleChange): BulkAction<Statement[]> => ({
  sliceSize: sliceSizeOf(change),
  async plan(stored) {
    const changes = new Changes(scope, steps, stored);
    const before = await apply(changes, change);
    if (changes.statements.length === 0) return undefined;
    return {
      work: [guardRevisions([stored]), ...changes.statements, ...(await signHistory(scope, stored.id, change.name))],
      before,
    };
  },
  async planUndo(target) {
    const changes = new Changes(scope, steps, target.stored);
    await takeBack(changes, change, target);
    return changes.statements.length > 0 ? changes.statements : undefined;
  },
  write: (statements) => statements.flat(),
});
