import { and, count, desc, eq, gt, isNotNull, lt, ne, type SQL, sql } from 'drizzle-orm';
import type { Fields, Issuer } from '#schema/documents/fields.ts';
import { type DocumentRow, documents, listedFor } from '../../../documents/index.ts';
import { foldLoosely, toCents } from '../../../language/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import type { KnownIssuer } from '../overrides/lessons.ts';
import { haveLikeForms, issuerKey } from '../parties/name-key.ts';
import { documentIssuers } from '../tables.ts';

export interface EarlierDocument {
  id: string;
  iban?: string | null;
}

/** But for `list`, every query reads a few rows by an index, however large the archive is. */
export interface IssuerStore {
  /** Those whose name holds every typed word, the most frequent first. */
  list(typed: string): Promise<Issuer[]>;
  known(name: string, document: DocumentRow): Promise<KnownIssuer | undefined>;
  /** An earlier paper of the issuer with another account, unless there is one with this account too. */
  withOtherAccount(name: string, iban: string, document: DocumentRow): Promise<EarlierDocument | undefined>;
  /** An earlier paper with the same type, issuer, number and amount. */
  duplicateOf(fields: Fields, document: DocumentRow): Promise<EarlierDocument | undefined>;
}

const ROWS_LOOKED_AT = 10;

export function issuerStore({ db, viewer }: Scope): IssuerStore {
  const { id, issuer } = documents;
  // A cross join keeps SQLite from starting at `documents`.
  const documentsOf = (name: string, ...conditions: SQL[]) =>
    db
      .select({
        id,
        issuer,
        iban: documentIssuers.iban,
        isEntered: documentIssuers.isEntered,
        hasScans: documents.hasScans,
      })
      .from(documentIssuers)
      .crossJoin(documents)
      .where(
        and(
          eq(documentIssuers.householdId, viewer.householdId),
          eq(documentIssuers.issuerKey, issuerKey(name)),
          eq(id, documentIssuers.documentId),
          listedFor(viewer),
          ...conditions,
        ),
      );

  return {
    async list(typed) {
      const rows = await db
        .select({ name: sql<string>`${issuer}`, documents: count() })
        // This index holds all that is asked for, so no row is fetched.
        .from(sql`${documents} indexed by documents_filtered`)
        .where(and(listedFor(viewer), isNotNull(issuer)))
        .groupBy(issuer)
        .orderBy(desc(count()), issuer);
      const wanted = foldLoosely(typed).split(/\s+/);
      return rows.filter(({ name }) => name && wanted.every((part) => foldLoosely(name).includes(part)));
    },

    async known(name, document) {
      const rows = await documentsOf(name, ne(id, document.id))
        .orderBy(desc(documentIssuers.isEntered))
        .limit(ROWS_LOOKED_AT);
      const alike = rows.filter((row) => row.issuer && haveLikeForms(row.issuer, name));
      const like = alike.find(({ isEntered, hasScans }) => isEntered || !hasScans) ?? alike[0];
      return like?.issuer ? { name: like.issuer, isConfirmed: like.isEntered, isScanned: like.hasScans } : undefined;
    },

    async withOtherAccount(name, iban, document) {
      const isEarlier = lt(documents.seq, document.seq);
      const [[same], [other]] = await db.batch([
        documentsOf(name, isEarlier, eq(documentIssuers.iban, iban)).limit(1),
        documentsOf(name, isEarlier, gt(documentIssuers.iban, '')).limit(1),
      ]);
      return same ? undefined : other;
    },

    async duplicateOf(fields, document) {
      const { reference, amount, issuer: own } = fields;
      if (!reference || !amount || !own) return undefined;
      const rows = await db
        .select({ id, issuer, type: documents.type, seq: documents.seq })
        .from(documents)
        .where(
          and(
            listedFor(viewer),
            eq(documents.reference, reference.value),
            eq(documents.amountCents, toCents(amount.value)),
          ),
        )
        .limit(ROWS_LOOKED_AT);
      return rows.find(
        (row) =>
          row.seq < document.seq &&
          row.id !== document.parentId &&
          row.type === fields.type?.value &&
          issuerKey(row.issuer ?? '') === issuerKey(own.value),
      );
    },
  };
}
