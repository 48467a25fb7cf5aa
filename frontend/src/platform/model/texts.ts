import { defineTexts } from '../../language/index.ts';

export const useTexts = defineTexts({
  de: {
    title: 'Sprachmodell',
    lead: 'Alles funktioniert auch ohne. Ein Modell formuliert Antworten flüssiger und liest mit; was es sagt, wird an Ihren Unterlagen geprüft.',
    provider: 'Anbieter',
    none: 'Kein Sprachmodell',
    compatible: 'Anderer Server (OpenAI-kompatibel)',
    address: 'Adresse',
    accountHint: 'Ersetzen Sie ACCOUNT_ID durch die Kennung Ihres Cloudflare-Kontos.',
    model: 'Modell',
    modelHint: 'Der Name, unter dem der Anbieter es führt.',
    key: 'Schlüssel',
    optionalKey: 'Schlüssel (falls nötig)',
    keyHint: 'Er wird verschlüsselt gespeichert und nie wieder angezeigt.',
    keyKept: 'Ein Schlüssel ist gespeichert. Lassen Sie das Feld leer, um ihn zu behalten.',
    keyDropped: 'Die Adresse ist eine andere, daher wird der gespeicherte Schlüssel gelöscht.',
    context: 'Kontextgröße in Token (optional)',
    contextHint: 'Leer: Der Server wird gefragt, oder es gilt ein vorsichtiger Wert.',
    stays: 'Kein Text verlässt diese Installation.',
    reach: {
      machine: (host: string) =>
        `Der Text Ihrer Dokumente und Fragen geht an ein Programm auf demselben Rechner (${host}).`,
      network: (host: string) =>
        `Der Text Ihrer Dokumente und Fragen verlässt diesen Rechner: Er geht an ${host} in Ihrem Netzwerk.`,
      internet: (host: string) =>
        `Der Text Ihrer Dokumente und Fragen verlässt diesen Rechner: Er geht über das Internet an ${host}.`,
    },
    unencrypted: 'Die Verbindung ist nicht verschlüsselt.',
    byEnvironment: 'Das ist beim Start des Servers festgelegt (ZETTEL_AI_BASE_URL) und lässt sich hier nicht ändern.',
    byOwner: 'Ändern kann das nur, wer den Haushalt verwaltet.',
    test: 'Modell testen',
    testing:
      'Das Modell liest eine erfundene Rechnung und beantwortet drei Fragen dazu. Das kann einige Minuten dauern.',
    score: (right: number, all: number) =>
      `${right} von ${all} Aufgaben zu einer erfundenen Rechnung sind richtig gelöst.`,
    verdict: {
      good: 'Das Modell hat den Test bestanden.',
      doubt: 'Das Modell ist brauchbar, macht aber Fehler.',
      danger: 'Wählen Sie lieber ein größeres Modell oder keines.',
    },
    took: (seconds: number, tokens: string) => `Dauer: ${seconds} s · Kontextgröße: ${tokens} Token`,
    expected: 'Richtig',
    given: 'Modell',
    nothing: 'Keine Angabe',
    failed: {
      stream: 'Das Modell antwortet nicht.',
      json: 'Das Modell kann Fragen beantworten, aber keine Angaben auslesen.',
    },
    saved: 'Die Wahl des Sprachmodells ist gespeichert.',
  },
  en: {
    title: 'Language model',
    lead: 'Everything works without one. A model words answers more fluently and reads along; what it says is checked against your papers.',
    provider: 'Provider',
    none: 'No language model',
    compatible: 'Another server (OpenAI-compatible)',
    address: 'Address',
    accountHint: 'Replace ACCOUNT_ID with the ID of your Cloudflare account.',
    model: 'Model',
    modelHint: 'The name that the provider gives it.',
    key: 'Key',
    optionalKey: 'Key (if needed)',
    keyHint: 'It is stored encrypted and never shown again.',
    keyKept: 'A key is stored. Leave this empty to keep it.',
    keyDropped: 'The address has changed, so the stored key will be deleted.',
    context: 'Context size in tokens (optional)',
    contextHint: 'Empty: the server is asked, or a cautious size is assumed.',
    stays: 'No text leaves this installation.',
    reach: {
      machine: (host) => `The text of your documents and questions goes to a program on the same machine (${host}).`,
      network: (host) =>
        `The text of your documents and questions leaves this machine: it goes to ${host} in your network.`,
      internet: (host) =>
        `The text of your documents and questions leaves this machine: it goes over the internet to ${host}.`,
    },
    unencrypted: 'The connection is not encrypted.',
    byEnvironment: 'This is fixed when the server starts (ZETTEL_AI_BASE_URL) and cannot be changed here.',
    byOwner: "Only the household's owner can change this.",
    test: 'Test the model',
    testing:
      'The model is reading an invented bill and answering three questions about it. This can take a few minutes.',
    score: (right, all) => `${right} of ${all} tasks on an invented bill were done right.`,
    verdict: {
      good: 'The model has passed the test.',
      doubt: 'The model is usable, but makes mistakes.',
      danger: 'Better choose a larger model, or none.',
    },
    took: (seconds, tokens) => `Time: ${seconds} s · Context size: ${tokens} tokens`,
    expected: 'Right',
    given: 'Model',
    nothing: 'Nothing given',
    failed: {
      stream: 'The model does not answer.',
      json: 'The model can answer questions, but cannot read out fields.',
    },
    saved: 'The choice of language model is saved.',
  },
});
