import { z } from 'zod';
import { LIMITS } from './limits.ts';

const email = z.string().trim().toLowerCase().pipe(z.email().max(254));

export const setupSchema = z.object({
  code: z.string().trim().max(200),
  name: z.string().trim().min(1).max(100),
  email,
  password: z.string().min(LIMITS.passwordLength.min).max(LIMITS.passwordLength.max),
});
export type Setup = z.infer<typeof setupSchema>;

export const signInSchema = z.object({ email, password: z.string().max(LIMITS.passwordLength.max) });
export type SignIn = z.infer<typeof signInSchema>;

export const meSchema = z
  .object({
    user: z.object({ id: z.string(), name: z.string(), email: z.string() }),
    household: z.object({ id: z.string() }),
    role: z.enum(['owner', 'member']),
  })
  .meta({ id: 'Me' });
export type Me = z.infer<typeof meSchema>;
