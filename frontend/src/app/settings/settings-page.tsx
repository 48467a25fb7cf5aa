import { Redirect, useLocation } from 'wouter';
import { InvitationSettings, MemberSettings, ProfileSettings } from '../../accounts/household/index.ts';
import { useMe } from '../../accounts/index.ts';
import {
  PasswordSettings,
  ResetLinkSettings,
  SecondFactorSettings,
  TokenSettings,
} from '../../accounts/security/index.ts';
import { SubscriptionSettings, UploadSettings } from '../../agenda/calendar/index.ts';
import { AskSettings } from '../../ask/index.ts';
import { InstallAppSettings, MailSettings } from '../../documents/mailbox/index.ts';
import { ModelSettings } from '../../platform/model/index.ts';
import { TabbedScreen } from '../../platform/ui/index.ts';
import { ShareSettings } from '../../sharing/index.ts';
import { DeleteAccountSettings } from '../../takeout/delete-account/index.ts';
import { ExportSettings, ImportSettings } from '../../takeout/index.ts';
import { IntegritySettings } from '../../takeout/integrity/index.ts';
import { AlertSettings } from '../../understanding/alerts/index.ts';
import { PromptSettings } from '../../writing/drafts/index.ts';
import { GeneralSettings } from './general-settings.tsx';
import { useTexts } from './texts.ts';

const HouseholdModelSettings = () => <ModelSettings isOwner={useMe()?.role === 'owner'} />;

const TABS = [
  { name: 'general', href: '/einstellungen', sections: [GeneralSettings] },
  {
    name: 'household',
    href: '/einstellungen/haushalt',
    sections: [ProfileSettings, MemberSettings, InvitationSettings, ShareSettings, ResetLinkSettings],
  },
  {
    name: 'account',
    href: '/einstellungen/anmeldung',
    sections: [PasswordSettings, SecondFactorSettings, TokenSettings, DeleteAccountSettings],
  },
  { name: 'intake', href: '/einstellungen/posteingang', sections: [MailSettings, InstallAppSettings] },
  {
    name: 'reminders',
    href: '/einstellungen/erinnerungen',
    sections: [AlertSettings, SubscriptionSettings, UploadSettings],
  },
  { name: 'model', href: '/einstellungen/modell', sections: [HouseholdModelSettings, AskSettings, PromptSettings] },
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
