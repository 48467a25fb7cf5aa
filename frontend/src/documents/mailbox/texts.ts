import { defineTexts } from '../../language/index.ts';

export const useTexts = defineTexts({
  de: {
    mail: 'Post per Mail',
    mailLead: 'Leiten Sie Rechnungen an Ihre geheime Adresse weiter. Die Mail und ihre Anhänge kommen ins Archiv.',
    fetchedLead:
      'Diese Installation hat keine eigene Mail-Adresse. Ein Befehl holt Mails aus einem Ordner Ihres Postfachs ab.',
    address: 'Ihre Adresse',
    addressHint: 'Wer sie kennt, kann Ihnen Dokumente schicken, aber keine lesen.',
    command: 'Befehl',
    commandHint:
      'Er braucht in ZETTEL_API_TOKEN ein API-Token, das ändern darf, und fragt nach dem Passwort des Postfachs.',
    example: '--host imap.example.org --user NAME --folder Rechnungen',
    make: 'Adresse anlegen',
    renew: 'Neue Adresse',
    renewed: 'Die bisherige Adresse nimmt keine Mail mehr an.',
    revoke: 'Abschalten',
    isPrivate: 'Was per Mail kommt, sehe nur ich',
    lastMail: (when: string) => `Letzte Mail: ${when}`,
    noMail: 'Noch keine Mail angekommen',
    app: 'Als App',
    appLead:
      'Wählen Sie im Menü Ihres Browsers „App installieren“, auf dem iPhone „Teilen“ und „Zum Home-Bildschirm“. Unter Android können Sie dann Dateien aus anderen Apps mit Zettelwirtschaft teilen.',
    insecure: 'Installieren und Teilen erlauben Browser nur über HTTPS. Fotografieren geht auch so.',
  },
  en: {
    mail: 'Post by mail',
    mailLead: 'Forward bills to your secret address. The mail and its attachments go into the archive.',
    fetchedLead:
      'This installation has no mail address of its own. A command fetches mail from a folder of your mailbox.',
    address: 'Your address',
    addressHint: 'Whoever knows it can send you documents, but cannot read any.',
    command: 'Command',
    commandHint:
      "It needs an API token that may change things in ZETTEL_API_TOKEN, and asks for the mailbox's password.",
    example: '--host imap.example.org --user NAME --folder Bills',
    make: 'Make an address',
    renew: 'New address',
    renewed: 'The previous address no longer takes mail.',
    revoke: 'Turn off',
    isPrivate: 'Only I see what arrives by mail',
    lastMail: (when) => `Last mail: ${when}`,
    noMail: 'No mail has arrived yet',
    app: 'As an app',
    appLead:
      'Choose "Install app" in your browser\'s menu, or on an iPhone "Share" and "Add to Home Screen". On Android you can then share files from other apps with Zettelwirtschaft.',
    insecure: 'Browsers allow installing and sharing only over HTTPS. The camera works without it.',
  },
});
