/** Logs an unexpected error as one line of JSON. */
export function logError(event: string, error: unknown, facts: Record<string, string | number> = {}): void {
  // A failed query's own message repeats its parameters, which are users' text; its cause does not.
  const root = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const detail = root instanceof Error ? (root.stack ?? root.message) : String(root);
  console.error(JSON.stringify({ level: 'error', event, ...facts, error: detail }));
}
