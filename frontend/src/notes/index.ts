import { lazy } from 'react';

export { QuickNote } from './quick-note.tsx';

/** The note box is on every screen; the inbox is fetched when it is opened. */
export const InboxPage = lazy(async () => ({ default: (await import('./inbox-page.tsx')).InboxPage }));
