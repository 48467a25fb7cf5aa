// How later rooms take part in what happens to a document. Each lists its steps in its room.ts.
import type { Fields } from '#schema/documents/fields.ts';
import type { Evidence, Page } from '#schema/documents/pages.ts';
import type { OpenedFile } from '#schema/documents/reader.ts';
import type { StatementReading } from '#schema/documents/statement.ts';
import type { FieldName } from '#schema/documents/vocabulary.ts';
import type { Scope } from '../platform/http/index.ts';
import type { Statement } from '../platform/storage/index.ts';
import type { Decision, DemandColumns } from './demands/decisions.ts';
import type { Proposals } from './proposals.ts';
import type { Demand, Entered, FieldDoubt, StoredDeadline, StoredWarning } from './stored-values.ts';
import type { DocumentRow } from './tables.ts';

/** A document as the steps so far have left it. */
export interface DocumentState extends DemandColumns {
  /** The row as it is stored, before this change. */
  stored: DocumentRow;
  title: string;
  found: Fields;
  entered: Entered;
  /** `found` under `entered`. */
  fields: Fields;
  warnings: StoredWarning[];
  formerDemands: Demand[];
  proposals: Proposals | null;
  /** Set for a bank statement, whose rows are bookings and ask nothing of anybody. */
  statement?: StatementReading;
  /** A statement that is nothing but its rows, as a CSV file is. It is not searched for fields or demands. */
  isBankExport?: boolean;
}

/** A document whose pages have all been read. */
export interface ReadDocument extends DocumentState {
  pages: Page[];
  stated: Pick<OpenedFile, 'title' | 'mail' | 'e_invoice'>;
  doubts: FieldDoubt[];
  /** Nobody asked for this reading: the rules have changed. No step may call a model for it. */
  isRederived?: boolean;
  /** Of a paper that older rules had read: it has a deadline that has neither passed nor been ticked off. */
  stillMatters?: boolean;
}

/** One value that a user entered, or took back. `from` and `to` are equal when it was confirmed. */
export interface FieldEdit {
  field: FieldName;
  from: string | null;
  to: string | null;
  isUndo: boolean;
}

/** A user's change. With no entries, only the title or the decisions changed. */
export interface DocumentChange extends DocumentState {
  entries: FieldEdit[];
  /** Loaded once, when first asked for. */
  pages(): Promise<Page[]>;
}

/** The task of one of a document's deadlines was ticked off, or its tick was taken back. */
export interface Tick {
  documentId: string;
  /** The deadline's kind. */
  kind: string;
  isPossible?: boolean;
  isDone: boolean;
}

/** What a step changes about the document, and what it writes to its own tables. */
export interface StepResult {
  /** Written in the same batch as the document, after it. */
  statements?: Statement[];
  /** Ignored where a user entered the title. */
  title?: string;
  /** Replaces what was found. */
  found?: Fields;
  /** Replaces the warnings, so pass on those of other steps. */
  warnings?: StoredWarning[];
  /** These four replace what was stored. */
  demands?: Demand[];
  formerDemands?: Demand[];
  decisions?: Decision[];
  deadlines?: StoredDeadline[];
  /** Replaces the stored ones; null if there is no model to ask. */
  proposals?: Proposals | null;
  stillMatters?: boolean;
  statement?: StatementReading;
  isBankExport?: boolean;
  /** Added to those of earlier steps. */
  doubts?: FieldDoubt[];
  /** Where values that were just entered stand on the page. */
  evidence?: Partial<Record<FieldName, Evidence[]>>;
}

/**
 * Something that a step holds about a document, such as a task, which has to follow its pages through a join or split.
 */
export interface AttachedItem {
  documentId: string;
  /** Names the thing, so that `outputOf` can tell where it came from when the pages part again. */
  itemId?: string;
  /** When the payment of its own sum was ticked off. */
  paidAt?: string;
}

export type DemandMove = Record<'from' | 'to', { documentId: string; key: string }>;

/** Pages go from inputs to outputs: in a join, in a split, and when either is undone. */
export interface PageMove {
  inputIds: string[];
  outputs: Pick<DocumentRow, 'id' | 'entered'>[];
  /** The outputs are sources that come back, and the inputs are about to be purged. */
  isUndo: boolean;
  placeOf(inputId: string, page: number): { documentId: string; page: number };
  /** The output with the pages that this belonged to before, or else with the input's sum. */
  outputOf(inputId: string, itemId: string): string;
  demands: DemandMove[];
  /** Sources that come back and have been paid meanwhile, or with null opened again. */
  payments: { documentId: string; paidAt: string | null }[];
}

/** How a rule chooses a paper's tax category. `at` tells its choice from any later one. */
export interface TaxChoosing {
  /** Throws if there is no such category. */
  check(category: string): void;
  /** Gives nothing for a paper that has a choice. */
  choose(scope: Scope, document: DocumentRow, category: string, at: string): Promise<Statement[]>;
  /** Gives nothing if the choice is no longer that one. */
  takeBack(scope: Scope, document: DocumentRow, at: string): Promise<Statement[]>;
}

/**
 * A feature's part in what happens to a document. It never writes: it may run again, and only what it returns is
 * stored.
 */
export interface Step {
  /** The document was read, for the first time (`stored.status` is not READY yet) or again. */
  read?(scope: Scope, paper: ReadDocument): Promise<StepResult> | StepResult;
  changed?(scope: Scope, change: DocumentChange): Promise<StepResult> | StepResult;
  /** The tags, filing number, own values or notes of these documents have changed to what the rows say. */
  refiled?(scope: Scope, refiled: DocumentRow[]): Statement[];
  /** The document went into or out of the trash, or its visibility changed. That is stored already. */
  relisted?(scope: Scope, document: DocumentRow): Promise<Statement[]> | Statement[];
  /** The tick is stored already, and what earlier steps made of it. `steps` are for changing documents in turn. */
  ticked?(scope: Scope, tick: Tick, steps: Steps): Promise<Statement[]>;
  attachedItems?(scope: Scope, documentIds: string[]): Promise<AttachedItem[]>;
  /** Hands what people made of the inputs to the outputs. */
  carry?(scope: Scope, move: PageMove): Promise<Statement[]> | Statement[];
  taxChoosing?: TaxChoosing;
  /** Deletes every row that the step holds about the document. */
  purge(scope: Scope, document: DocumentRow): Statement[];
}

export type Steps = readonly Step[];
