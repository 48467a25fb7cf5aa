const NAMES = `Zettelwirtschaft zettel Android BibTeX Deutsch ELSTER English Excel GiroCode IEEE iPhone llama.cpp
  Markdown Mistral ntfy Ollama OpenAI OpenRouter paperless-ngx Word Workers`;
const ABBREVIATIONS = 'API camt CSV https IBAN ics PDF PDFs ZIP';
const GERMAN_LAW = 'Abs BGB EStG UStG Aussetzung der Vollziehung';
const MONTHS = 'Jan Feb Apr April Jun Jul Aug August Sep Sept September Nov November';
const OF_BOTH_LANGUAGES = `App Apps Authenticator Bank Banking Briefing Browser Code Compliance Enter Export Home
  Installation Internet Link Links Mail Mails Min Name Office Online Original Partner Person Plan Post Rest Scan Scans Server Tag Text
  Token Tokens was Webhook`;

/** What may stand on a German screen and on its English twin. */
export const SHARED_WORDS = [NAMES, ABBREVIATIONS, GERMAN_LAW, MONTHS, OF_BOTH_LANGUAGES].join(' ');
