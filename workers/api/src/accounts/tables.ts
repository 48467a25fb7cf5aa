import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Role } from '#schema/accounts/accounts.ts';
import type { InvitedAs } from '#schema/accounts/household.ts';

const instant = (name: string) => integer(name, { mode: 'timestamp_ms' });
const line = (name: string) => text(name).notNull().default('');
const stamps = () => ({ createdAt: instant('created_at').notNull(), updatedAt: instant('updated_at').notNull() });

// The first four tables have the shape that better-auth expects.
export const users = sqliteTable('users', {
  id: text('id').primaryKey(),
  name: text('name').notNull(),
  email: text('email').notNull().unique(),
  emailVerified: integer('email_verified', { mode: 'boolean' }).notNull().default(false),
  image: text('image'),
  ...stamps(),
});

export const sessions = sqliteTable(
  'sessions',
  {
    id: text('id').primaryKey(),
    userId: text('user_id').notNull(),
    token: text('token').notNull().unique(),
    expiresAt: instant('expires_at').notNull(),
    ipAddress: text('ip_address'),
    userAgent: text('user_agent'),
    ...stamps(),
  },
  (table) => [index('sessions_by_user').on(table.userId)],
);

export const credentials = sqliteTable(
  'credentials',
  {
    id: text('id').primaryKey(),
    userId: text('user_id').notNull(),
    accountId: text('account_id').notNull(),
    providerId: text('provider_id').notNull(),
    password: text('password'),
    accessToken: text('access_token'),
    refreshToken: text('refresh_token'),
    idToken: text('id_token'),
    accessTokenExpiresAt: instant('access_token_expires_at'),
    refreshTokenExpiresAt: instant('refresh_token_expires_at'),
    scope: text('scope'),
    ...stamps(),
  },
  (table) => [index('credentials_by_user').on(table.userId)],
);

export const verifications = sqliteTable('verifications', {
  id: text('id').primaryKey(),
  identifier: text('identifier').notNull(),
  value: text('value').notNull(),
  expiresAt: instant('expires_at').notNull(),
  ...stamps(),
});

export const households = sqliteTable('households', {
  id: text('id').primaryKey(),
  timeZone: text('time_zone').notNull().default('Europe/Berlin'),
  createdAt: text('created_at').notNull(),
  names: text('names', { mode: 'json' }).$type<string[]>().notNull().default([]),
  street: line('street'),
  postalCode: line('postal_code'),
  city: line('city'),
  phone: line('phone'),
  email: line('email'),
});

export const members = sqliteTable('members', {
  userId: text('user_id').primaryKey(),
  householdId: text('household_id').notNull(),
  role: text('role').$type<Role>().notNull(),
});

/** Open ones only: using or revoking one deletes it. */
export const invitations = sqliteTable('invitations', {
  id: text('id').primaryKey(),
  codeHash: text('code_hash').notNull().unique(),
  householdId: text('household_id').notNull(),
  invitedBy: text('invited_by').notNull(),
  as: text('invited_as').$type<InvitedAs>().notNull(),
  label: text('label').notNull(),
  expiresAt: text('expires_at').notNull(),
});

export const apiTokens = sqliteTable(
  'api_tokens',
  {
    id: text('id').primaryKey(),
    userId: text('user_id').notNull(),
    name: text('name').notNull(),
    hash: text('hash').notNull().unique(),
    createdAt: text('created_at').notNull(),
    lastUsedAt: text('last_used_at'),
    isReadOnly: integer('is_read_only', { mode: 'boolean' }).notNull().default(false),
  },
  (table) => [index('api_tokens_by_user').on(table.userId)],
);

export const secondFactors = sqliteTable('second_factors', {
  userId: text('user_id').primaryKey(),
  sealedSecret: text('sealed_secret').notNull(),
  /** The half minute whose code was taken last. Null until the first, which turns the factor on. */
  lastStep: integer('last_step'),
});

export const recoveryCodes = sqliteTable('recovery_codes', {
  hash: text('hash').primaryKey(),
  userId: text('user_id').notNull(),
});

/** At most one open link for each user. */
export const resetLinks = sqliteTable('reset_links', {
  userId: text('user_id').primaryKey(),
  codeHash: text('code_hash').notNull(),
  expiresAt: text('expires_at').notNull(),
});

/** Reset codes that were made outside the database, and have been used. */
export const spentCodes = sqliteTable('spent_codes', { hash: text('hash').primaryKey() });

/** Tries at a secret since the last right one. */
export const guesses = sqliteTable('guesses', {
  target: text('target').primaryKey(),
  count: integer('count').notNull(),
  nextTryAt: integer('next_try_at').notNull(),
});
