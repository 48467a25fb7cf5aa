/** A reason not to go on that the user can act on. It is printed without a stack. */
export class Refusal extends Error {}

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;
