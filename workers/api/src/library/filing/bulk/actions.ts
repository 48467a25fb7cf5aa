// What each kind of bulk edit does to a slice of documents, and how it is taken back.
import type { BulkChange } from '#schema/library/bulk-edits.ts';
import {
  type DocumentEdit,
  type DocumentRow,
  editStatements,
  type EnteredValues,
  parseEntries,
  planUnhiding,
  planVisibility,
  type Refiled,
  reviseDocuments,
  type Steps,
  storeFilings,
} from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { now, type Statement } from '../../../platform/storage/index.ts';
import { isMerged, markMerged } from '../../../understanding/fields/index.ts';
import { keyOfName, retag, type ValueChange, withValues } from '../apply-refiling.ts';
import { withinLimits } from '../errors.ts';
import { ruleAction } from '../rules/rule-action.ts';
import type { UndoState } from '../tables.ts';

export interface UndoTarget {
  stored: DocumentRow;
  before: UndoState;
}

/** One kind of bulk edit. `Work` is what it wants done to one document. */
export interface BulkAction<Work> {
  /** Documents in one job. */
  sliceSize: number;
  /** Gives nothing for a document that is so already, and throws an ApiError for one that cannot be changed. */
  plan(stored: DocumentRow): Planned<Work> | Promise<Planned<Work>>;
  /** Gives nothing for a document that someone has changed again since. */
  planUndo(target: UndoTarget): Work | undefined | Promise<Work | undefined>;
  write(work: Work[]): Statement[];
}
type Planned<Work> = { work: Work; before: UndoState } | undefined;

/**
 * Documents in a slice: for kinds that take a few statements for all of them, and kinds that take some queries for
 * each.
 */
const SLICE_SIZE = { setWise: 200, oneByOne: 4 };

function tagAction(scope: Scope, steps: Steps, add: string[], remove: string[]): BulkAction<Refiled> {
  return {
    sliceSize: SLICE_SIZE.setWise,
    plan(stored) {
      const tags = retag(stored.tags, add, remove);
      if (tags === stored.tags) return undefined;
      const added = tags.filter((tag) => !stored.tags.includes(tag));
      const removed = stored.tags.filter((tag) => !tags.includes(tag));
      return { work: { stored, filing: withinLimits(stored, { ...stored, tags }) }, before: { added, removed } };
    },
    planUndo: ({ stored, before: { added = [], removed = [] } }) => ({
      stored,
      filing: { ...stored, tags: retag(stored.tags, removed, added) },
    }),
    write: (refiled) => storeFilings(scope, steps, refiled),
  };
}

/** Renames a tag. On undoing, the old name returns only in place of the new one. */
function renameAction(scope: Scope, steps: Steps, from: string, into: string): BulkAction<Refiled> {
  const action = tagAction(scope, steps, [into], [from]);
  const hasNewName = ({ stored, before }: UndoTarget): boolean => stored.tags.includes(before.added?.[0] ?? into);
  return { ...action, planUndo: (target) => (hasNewName(target) ? action.planUndo(target) : undefined) };
}

function trashAction(scope: Scope): BulkAction<DocumentRow> {
  const deletedAt = now();
  return {
    sliceSize: SLICE_SIZE.setWise,
    plan: (stored) => (stored.deletedAt || stored.isReplaced ? undefined : { work: stored, before: { deletedAt } }),
    planUndo: ({ stored, before }) => (stored.deletedAt === before.deletedAt ? stored : undefined),
    write: (rows) => (rows[0] ? reviseDocuments(scope, rows, { deletedAt: rows[0].deletedAt ? null : deletedAt }) : []),
  };
}

function valueAction(scope: Scope, steps: Steps, change: ValueChange): BulkAction<Refiled> {
  const valueOn = ({ ownValues }: DocumentRow) =>
    ownValues.find(({ name }) => keyOfName(name) === keyOfName(change.name));
  const isSo = (stored: DocumentRow): boolean => {
    const { value = null, kind = 'text' } = valueOn(stored) ?? {};
    return value === change.value && (value === null || kind === (change.kind ?? 'text'));
  };
  const refiled = (stored: DocumentRow, next: ValueChange): Refiled => ({
    stored,
    filing: withinLimits(stored, { ...stored, ownValues: withValues(stored.ownValues, [next]) }),
  });
  return {
    sliceSize: SLICE_SIZE.setWise,
    plan: (stored) =>
      isSo(stored) ? undefined : { work: refiled(stored, change), before: { ownValue: valueOn(stored) } },
    planUndo: ({ stored, before }) =>
      isSo(stored) ? refiled(stored, before.ownValue ?? { ...change, value: null }) : undefined,
    write: (all) => storeFilings(scope, steps, all),
  };
}

/** A paper that has a value under the new name already stays as it is. */
function renameFieldAction(scope: Scope, steps: Steps, from: string, into: string): BulkAction<Refiled> {
  function renamed(stored: DocumentRow, old: string, name: string): Refiled | undefined {
    const [own, namesake] = [old, name].map((one) =>
      stored.ownValues.find((value) => keyOfName(value.name) === keyOfName(one)),
    );
    if (!own || (namesake && namesake !== own)) return undefined;
    return {
      stored,
      filing: { ...stored, ownValues: stored.ownValues.map((one) => (one === own ? { ...own, name } : one)) },
    };
  }
  return {
    sliceSize: SLICE_SIZE.setWise,
    plan(stored) {
      const work = renamed(stored, from, into);
      return work && { work, before: {} };
    },
    planUndo: ({ stored }) => renamed(stored, into, from),
    write: (all) => storeFilings(scope, steps, all),
  };
}

/** Sets a built-in or an own type. The two fields change together, and go back together. */
function typeAction(scope: Scope, steps: Steps, typed: EnteredValues): BulkAction<Statement[]> {
  let parsing: Promise<EnteredValues> | undefined;
  const isStillSo = ({ entered, type, ownType }: DocumentRow): boolean => {
    const value = typed.own_type ?? typed.type;
    if (value === undefined) return ownType === null;
    return ownType === null ? 'type' in entered && type === value : ownType === value;
  };
  return {
    sliceSize: SLICE_SIZE.oneByOne,
    async plan(stored) {
      const values = await (parsing ??= parseEntries(scope, typed));
      const work = await editStatements(scope, steps, stored, { values });
      const entered = 'type' in stored.entered ? stored.type : undefined;
      return work.length > 0 ? { work, before: { entered, ownType: stored.ownType ?? undefined } } : undefined;
    },
    planUndo: ({ stored, before: { entered, ownType = null } }) =>
      isStillSo(stored)
        ? editStatements(scope, steps, stored, {
            values: { type: entered, own_type: ownType },
            undo: entered === undefined ? ['type'] : [],
          })
        : undefined,
    write: (statements) => statements.flat(),
  };
}

/** Sets the issuer. `merged` are the names that the value takes the place of, on later papers too. */
function issuerAction(scope: Scope, steps: Steps, value: string | null, merged?: string[]): BulkAction<Statement[]> {
  const field = 'issuer';
  return {
    sliceSize: SLICE_SIZE.oneByOne,
    async plan(stored) {
      if (merged && !merged.includes(stored.issuer ?? '')) return undefined;
      const statements = await editStatements(scope, steps, stored, { values: { [field]: value } });
      if (statements.length === 0) return undefined;
      const wasMerged = await isMerged(scope, stored.id);
      const entered = field in stored.entered ? (stored.entered[field]?.value ?? null) : undefined;
      return {
        work: merged ? [...statements, markMerged(scope, stored.id, wasMerged ? 'any' : merged)] : statements,
        before: { entered, wasMerged },
      };
    },
    async planUndo({ stored, before: { entered, wasMerged } }) {
      if (!(field in stored.entered) || stored[field] !== value) return undefined;
      const edit: DocumentEdit = entered === undefined ? { undo: [field] } : { values: { [field]: entered } };
      return [
        ...(await editStatements(scope, steps, stored, edit)),
        ...(wasMerged ? [markMerged(scope, stored.id, 'any')] : []),
      ];
    },
    write: (statements) => statements.flat(),
  };
}

/** Sets the visibility, one document at a time, because each takes its relatives along, which may be among the next. */
function visibilityAction(scope: Scope, visibility: DocumentRow['visibility']): BulkAction<Statement[]> {
  return {
    sliceSize: 1,
    async plan({ id }) {
      const { changed, statements } = await planVisibility(scope, [id], visibility);
      return statements.length > 0 ? { work: statements, before: { relatives: changed } } : undefined;
    },
    planUndo: async ({ stored, before }) =>
      visibility === 'private'
        ? planUnhiding(scope, before.relatives ?? {})
        : (await planVisibility(scope, [stored.id], 'private')).statements,
    write: (statements) => statements.flat(),
  };
}

export function actionOf(scope: Scope, steps: Steps, change: BulkChange): BulkAction<unknown> {
  switch (change.action) {
    case 'tag':
      return tagAction(scope, steps, change.add, change.remove);
    case 'rename':
      return renameAction(scope, steps, change.from, change.into);
    case 'set':
      return change.field === 'issuer'
        ? issuerAction(scope, steps, change.value)
        : typeAction(scope, steps, { [change.field]: change.value });
    case 'value':
      return valueAction(scope, steps, change);
    case 'rename_field':
      return renameFieldAction(scope, steps, change.from, change.into);
    case 'merge':
      return issuerAction(scope, steps, change.into, change.from);
    case 'visibility':
      return visibilityAction(scope, change.visibility);
    case 'rule':
      return ruleAction(scope, steps, change);
    case 'trash':
      return trashAction(scope);
  }
}
