import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

const instant = (name: string) => integer(name, { mode: 'timestamp_ms' });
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
});

export const members = sqliteTable('members', {
  userId: text('user_id').primaryKey(),
  householdId: text('household_id').notNull(),
  role: text('role', { enum: ['owner', 'member'] }).notNull(),
});

/** One row: the owner of the first household. */
export const installation = sqliteTable('installation', {
  id: integer('id').primaryKey(),
  ownerId: text('owner_id').notNull(),
});
