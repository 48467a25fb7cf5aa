import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import { defineErrors } from '../../../platform/http/index.ts';

export const ruleError = defineErrors({
  no_condition: {
    code: 'INVALID_INPUT',
    de: 'Bitte nennen Sie mindestens eine Bedingung. Sonst träfe die Regel jedes Dokument.',
    en: 'Please give at least one condition. Otherwise the rule would apply to every document.',
  },
  no_action: {
    code: 'INVALID_INPUT',
    de: 'Bitte wählen Sie, was die Regel tun soll.',
    en: 'Please choose what the rule is to do.',
  },
  amounts_reversed: {
    code: 'INVALID_INPUT',
    de: 'Der kleinste Betrag liegt über dem größten. So träfe die Regel nie zu.',
    en: 'The lowest amount is above the highest, so the rule would never apply.',
  },
  too_many_rules: {
    code: 'TOO_LARGE',
    de: `Sie können höchstens ${FILING_LIMITS.rules} Regeln haben. Bitte löschen Sie zuerst eine.`,
    en: `You can have at most ${FILING_LIMITS.rules} rules. Please delete one first.`,
  },
});
