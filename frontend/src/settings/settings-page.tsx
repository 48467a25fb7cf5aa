import { Redirect, useLocation } from 'wouter';
import { AlertSettings } from '../alerts/index.ts';
import { AskSettings } from '../ask/index.ts';
import { SubscriptionSettings, UploadSettings } from '../calendar/index.ts';
import { PromptSettings } from '../drafts/index.ts';
import { InvitationSettings, MemberSettings, ProfileSettings } from '../household/index.ts';
import { IntegritySettings } from '../integrity/index.ts';
import { AppSettings, MailSettings } from '../mailbox/index.ts';
import { ModelSettings } from '../model/index.ts';
import {
  DeletionSettings,
  PasswordSettings,
  ResetLinkSettings,
  SecondFactorSettings,
  TokenSettings,
} from '../security/index.ts';
import { ExportSettings, ImportSettings } from '../transfer/index.ts';
import { TabbedScreen } from '../ui/index.ts';
import { GeneralSettings } from './general-settings.tsx';
import { useTexts } from './texts.ts';

const TABS = [
  { name: 'general', href: '/einstellungen', sections: [GeneralSettings] },
  {
    name: 'household',
    href: '/einstellungen/haushalt',
    sections: [ProfileSettings, MemberSettings, InvitationSettings, ResetLinkSettings],
  },
  {
    name: 'account',
    href: '/einstellungen/anmeldung',
    sections: [PasswordSettings, SecondFactorSettings, TokenSettings, DeletionSettings],
  },
  { name: 'intake', href: '/einstellungen/posteingang', sections: [MailSettings, AppSettings] },
  {
    name: 'reminders',
    href: '/einstellungen/erinnerungen',
    sections: [AlertSettings, SubscriptionSettings, UploadSettings],
  },
  { name: 'model', href: '/einstellungen/modell', sections: [ModelSettings, AskSettings, PromptSettings] },
  { name: 'data', href: '/einstellungen/daten', sections: [ExportSettings, ImportSettings, IntegritySettings] },
] as const;

export function SettingsPage() {
  const texts = useTexts();
  const [path] = useLocation();
  const here = TABS.find(({ href }) => href === path);
  if (!here) return <Redirect to="/einstellungen" replace />;
  const tabs = TABS.map(({ name, href }) => ({ href, name: texts.tabs[name] }));
  return (
    <TabbedScreen label={texts.title} tabs={tabs} title={texts.title} narrow>
      <div className="stack" key={path}>
        {[...here.sections.entries()].map(([place, Part]) => (
          <Part key={place} />
        ))}
      </div>
    </TabbedScreen>
  );
}
