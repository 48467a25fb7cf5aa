import { Eye, Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { useMayWrite } from '../accounts/index.ts';
import { EmptyState, LinkButton, useWindowTitle } from '../platform/ui/index.ts';
import { lazyScreen } from './lazy-screen.tsx';
import { OverviewPage } from './overview/index.ts';
import { useTexts } from './texts.ts';

const ArchivePage = lazyScreen(async () => (await import('../library/search/index.ts')).ArchivePage);
const DocumentRoute = lazyScreen(async () => (await import('./document-route.tsx')).DocumentRoute);
const ReviewPage = lazyScreen(async () => (await import('../understanding/review/index.ts')).ReviewPage);
const AskPage = lazyScreen(async () => (await import('../ask/index.ts')).AskPage);
const TodayRoute = lazyScreen(async () => (await import('./today-route.tsx')).TodayRoute);
const TasksPage = lazyScreen(async () => (await import('../agenda/tasks/index.ts')).TasksPage);
const IdeasPage = lazyScreen(async () => (await import('../agenda/tasks/index.ts')).IdeasPage);
const MonthPage = lazyScreen(async () => (await import('../agenda/calendar/index.ts')).MonthPage);
const InboxPage = lazyScreen(async () => (await import('../agenda/notes/index.ts')).InboxPage);
const TrashPage = lazyScreen(async () => (await import('../library/filing/index.ts')).TrashPage);
const TidyPage = lazyScreen(async () => (await import('../library/filing/index.ts')).TidyPage);
const RulesPage = lazyScreen(async () => (await import('../library/filing/index.ts')).RulesPage);
const ReplyPage = lazyScreen(async () => (await import('../writing/letters/index.ts')).ReplyPage);
const MoneyPage = lazyScreen(async () => (await import('../money/index.ts')).MoneyPage);
const DraftsPage = lazyScreen(async () => (await import('../writing/drafts/index.ts')).DraftsPage);
const NewDraftPage = lazyScreen(async () => (await import('../writing/drafts/index.ts')).NewDraftPage);
const DraftPage = lazyScreen(async () => (await import('../writing/drafts/index.ts')).DraftPage);
const SettingsPage = lazyScreen(async () => (await import('./settings/index.ts')).SettingsPage);

export function Routes() {
  return (
    <Switch>
      <Route path="/" component={OverviewPage} />
      <Route path="/dokumente">{() => <ArchivePage />}</Route>
      <Route path="/dokumente/papierkorb">{() => <TrashPage />}</Route>
      <Route path="/dokumente/aufraeumen">
        {() => (
          <WritersOnly>
            <TidyPage />
          </WritersOnly>
        )}
      </Route>
      <Route path="/dokumente/regeln">
        {() => (
          <WritersOnly>
            <RulesPage />
          </WritersOnly>
        )}
      </Route>
      <Route path="/dokumente/:id">{({ id }) => <DocumentRoute key={id} id={id} />}</Route>
      <Route path="/dokumente/:id/antworten">
        {({ id }) => (
          <WritersOnly>
            <ReplyPage key={id} id={id} />
          </WritersOnly>
        )}
      </Route>
      <Route path="/pruefen/:id?">
        {({ id }) => (
          <WritersOnly>
            <ReviewPage id={id} />
          </WritersOnly>
        )}
      </Route>
      <Route path="/fragen/:id?">{() => <AskPage />}</Route>
      <Route path="/heute">{() => <TodayRoute />}</Route>
      <Route path="/heute/aufgaben">{() => <TasksPage />}</Route>
      <Route path="/heute/ideen">{() => <IdeasPage />}</Route>
      <Route path="/heute/monat">{() => <MonthPage />}</Route>
      <Route path="/notizen">{() => <InboxPage />}</Route>
      <Route path="/schreiben">{() => <DraftsPage />}</Route>
      <Route path="/schreiben/neu">
        {() => (
          <WritersOnly>
            <NewDraftPage />
          </WritersOnly>
        )}
      </Route>
      <Route path="/schreiben/:id">{({ id }) => <DraftPage key={id} id={id} />}</Route>
      <Route path="/geld/:tab?">{({ tab }) => <MoneyPage tab={tab} />}</Route>
      <Route path="/einstellungen/:tab?">{() => <SettingsPage />}</Route>
      <Route path="/einrichten">
        <Redirect to="/" replace />
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}

/** Guards a screen that changes things. A read-only member finds no link to it, but may have its address. */
function WritersOnly({ children }: { children: ReactNode }) {
  return useMayWrite() ? children : <ReadOnly />;
}

function ReadOnly() {
  const texts = useTexts();
  useWindowTitle(texts.readOnly);
  return (
    <EmptyState icon={Eye} heading="h1" title={texts.readOnly} text={texts.readOnlyText}>
      <LinkButton href="/">{texts.home}</LinkButton>
    </EmptyState>
  );
}

function NotFound() {
  const texts = useTexts();
  useWindowTitle(texts.notFound);
  return (
    <EmptyState icon={Signpost} heading="h1" title={texts.notFound} text={texts.notFoundText}>
      <LinkButton href="/">{texts.home}</LinkButton>
    </EmptyState>
  );
}
