import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { TransferProposal } from '#schema/documents/demands.ts';
import type { Document } from '#schema/documents/documents.ts';
import { showAmount, showValue } from '#schema/documents/show-value.ts';
import { type FieldName, FIELDS } from '#schema/documents/vocabulary.ts';
import { useCorrection } from '../../documents/index.ts';
import { useLanguage } from '../../language/index.ts';
import { Button, Form, FormError, Notice, TextField } from '../../platform/ui/index.ts';
import { changeDeadline } from './queries.ts';
import { useTexts } from './texts.ts';

/** The fields that an answer enters, each with those whose doubt it settles. */
const ASKED = {
  payable: ['payable', 'amount', 'currency', 'balance'],
  payee: ['payee', 'issuer'],
  iban: ['iban'],
  payment_reference: ['payment_reference', 'reference'],
} satisfies Partial<Record<FieldName, FieldName[]>>;
type Asked = keyof typeof ASKED;

/** The one question that leads to a GiroCode. */
export function TransferQuestion({ document, proposal }: { document: Document; proposal: TransferProposal }) {
  const texts = useTexts();
  const language = useLanguage();
  const correction = useCorrection(document.id, () => undefined);
  const [typed, setTyped] = useState<Partial<Record<Asked, string>>>({});
  const values: Record<Asked, string> = {
    payable: proposal.amount ? showAmount(proposal.amount, language) : '',
    payee: proposal.name,
    iban: showValue('iban', proposal.iban, language),
    payment_reference: proposal.purpose,
    ...typed,
  };
  const mayBeDebited = proposal.unconfirmed.includes('payment');
  const { demand_key: key } = proposal;
  const confirmation = useMutation({
    async mutationFn() {
      const { payable, payment_reference: reference, ...parties } = values;
      const fields = { ...parties, payment_reference: reference.trim() || null, currency: 'EUR' };
      // The fields speak of the paper's own sum, so that of a further payment goes to its demand.
      if (key) await changeDeadline(document.id, { key }, { amount: payable });
      await correction.mutateAsync({
        fields: { ...fields, ...(!key && { payable, ...(mayBeDebited && { payment: 'open' }) }) },
      });
    },
  });
  return (
    <Form className="transfer-question stack tight" onSubmit={() => confirmation.mutate()}>
      <strong>{texts.areTheseRight}</strong>
      {document.warnings.some(({ field }) => field === 'iban') && <Notice tone="doubt">{texts.ibanWarned}</Notice>}
      {mayBeDebited && <Notice tone="doubt">{texts.mayBeDebited}</Notice>}
      {(Object.keys(ASKED) as Asked[]).map((name) => {
        const isDoubted = ASKED[name].some((field) => proposal.unconfirmed.includes(field));
        return (
          <TextField
            key={name}
            label={name === 'payable' ? texts.euros : FIELDS[name].label[language]}
            hint={isDoubted ? texts.pleaseCompare : undefined}
            data-doubt={isDoubted || undefined}
            required={name !== 'payment_reference'}
            inputMode={name === 'payable' ? 'decimal' : undefined}
            autoComplete="off"
            value={values[name]}
            onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
          />
        );
      })}
      <FormError error={confirmation.error ?? correction.error} />
      <Button variant="primary" type="submit" busy={confirmation.isPending}>
        {Object.keys(typed).length > 0 ? texts.saveAndShow : texts.yesShow}
      </Button>
      {mayBeDebited && !key && (
        <div className="row">
          {(['debit', 'paid'] as const).map((payment) => (
            <Button key={payment} small onClick={() => correction.mutate({ fields: { payment } })}>
              {texts.noTransfer[payment]}
            </Button>
          ))}
        </div>
      )}
    </Form>
  );
}
