import { Signpost } from 'lucide-react';
import { lazy } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { OverviewPage } from '../overview/index.ts';
import { EmptyState, LinkButton, useWindowTitle } from '../ui/index.ts';
import { useTexts } from './texts.ts';

const ArchivePage = lazy(async () => ({ default: (await import('../search/index.ts')).ArchivePage }));
const DocumentPage = lazy(async () => ({ default: (await import('../document-page/index.ts')).DocumentPage }));
const ReviewPage = lazy(async () => ({ default: (await import('../review/index.ts')).ReviewPage }));
const AskPage = lazy(async () => ({ default: (await import('../ask/index.ts')).AskPage }));
const SettingsPage = lazy(async () => ({ default: (await import('../settings/index.ts')).SettingsPage }));

export function Routes() {
  return (
    <Switch>
      <Route path="/" component={OverviewPage} />
      <Route path="/dokumente" component={ArchivePage} />
      <Route path="/dokumente/:id">{({ id }) => <DocumentPage key={id} id={id} />}</Route>
      <Route path="/pruefen/:id?">{({ id }) => <ReviewPage id={id} />}</Route>
      <Route path="/fragen/:id?">{() => <AskPage />}</Route>
      <Route path="/einstellungen" component={SettingsPage} />
      <Route path="/einrichten">
        <Redirect to="/" replace />
      </Route>
      <Route component={NotFound} />
    </Switch>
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
