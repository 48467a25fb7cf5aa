import { z } from 'zod';
import { LIMITS } from '../platform/limits.ts';

const email = z.string().trim().toLowerCase().pipe(z.email().max(254));
const code = z.string().trim().max(200);
const givenPassword = z.string().max(LIMITS.passwordLength.max);
const newPassword = givenPassword.min(LIMITS.passwordLength.min);

/** Makes an account, with the set-up code or that of an invitation. */
export const setupSchema = z.object({ code, name: z.string().trim().min(1).max(100), email, password: newPassword });
export type Setup = z.infer<typeof setupSchema>;

export const signInSchema = z.object({
  email,
  password: givenPassword,
  code: code.optional().describe('With a second factor: from the app, or a recovery code.'),
});
export type SignIn = z.infer<typeof signInSchema>;

export const roleSchema = z
  .enum(['owner', 'member', 'reader', 'former'])
  .describe('An `owner` manages the household. A `reader` changes nothing. A `former` member was removed.');
export type Role = z.infer<typeof roleSchema>;

export const meSchema = z
  .object({
    user: z.object({ id: z.string(), name: z.string(), email: z.string() }),
    household: z.object({ id: z.string() }),
    role: roleSchema,
    owns_installation: z.boolean(),
    has_second_factor: z.boolean(),
  })
  .meta({ id: 'Me' });
export type Me = z.infer<typeof meSchema>;

export const confirmationSchema = z.object({ password: givenPassword.describe("The caller's present one.") });
export const passwordChangeSchema = confirmationSchema.extend({
  new_password: newPassword,
  keep_connections: z
    .boolean()
    .optional()
    .describe(
      'Keeps your tokens, calendar feed, webhook, mail address, share links and open invitations, which otherwise end.',
    ),
});
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

export const resetRequestSchema = confirmationSchema.extend({ email });
export const passwordResetSchema = z.object({ email, code, new_password: newPassword });
export type PasswordReset = z.infer<typeof passwordResetSchema>;

export const secondFactorOfferSchema = z.object({
  secret: z.string().describe('Base32, to type into an authenticator app.'),
  uri: z.string().describe('otpauth://, for a QR code.'),
});
export type SecondFactorOffer = z.infer<typeof secondFactorOfferSchema>;
export const secondFactorCodeSchema = z.object({ code });
export const recoveryCodesSchema = z.object({ recovery_codes: z.array(z.string()).describe('Shown this once.') });
export type RecoveryCodes = z.infer<typeof recoveryCodesSchema>;

export const newTokenSchema = setupSchema.pick({ name: true }).extend({
  is_read_only: z.boolean().optional().describe('It reads what you can read, and changes nothing.'),
});
export type NewToken = z.infer<typeof newTokenSchema>;
export const tokenSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    is_read_only: z.boolean(),
    created_at: z.string(),
    last_used_at: z.string().nullable().describe('To the minute.'),
  })
  .meta({ id: 'Token' });
export type Token = z.infer<typeof tokenSchema>;
export const createdTokenSchema = z.object({ ...tokenSchema.shape, token: z.string().describe('Shown this once.') });
export type CreatedToken = z.infer<typeof createdTokenSchema>;
