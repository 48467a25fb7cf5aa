// One invented invoice in each syntax.

/** `A/B` around content gives `<p:A><p:B>content</p:B></p:A>`. Attributes follow the last name. */
const tagger =
  (prefix: string) =>
  (path: string, ...content: string[]): string =>
    path
      .split('/')
      .reduceRight((inner, tag) => `<${prefix}${tag}>${inner}</${prefix}${tag.split(' ')[0]}>`, content.join('\n'));

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
const ATTACHMENT = 'mimeCode="text.csv" filename="Stunden.csv"';
const HOURS = btoa('Tag;Stunden\n02.03.2026;2,5\n');

export function ciiInvoice(prefix = 'ram:'): string {
  const t = tagger(prefix);
  const date = (path: string, day: string) => t(`${path}/DateTimeString format="102"`, day);
  const item = t(
    'IncludedSupplyChainTradeLineItem',
    t('AssociatedDocumentLineDocument/LineID', '1'),
    t('SpecifiedTradeProduct', t('Name', 'Hecke schneiden'), t('Description', 'Nord- &amp; Südseite')),
    t('SpecifiedLineTradeAgreement/NetPriceProductTradePrice/ChargeAmount', '400.0000'),
    t('SpecifiedLineTradeDelivery/BilledQuantity unitCode="HUR"', '2.5000'),
    t(
      'SpecifiedLineTradeSettlement',
      t('ApplicableTradeTax/RateApplicablePercent', '19.00'),
      t('SpecifiedTradeSettlementLineMonetarySummation/LineTotalAmount', '1000.00'),
    ),
  );
  const agreement = t(
    'ApplicableHeaderTradeAgreement',
    t(
      'SellerTradeParty',
      t('Name', 'Gartenbau Löwe'),
      t('PostalTradeAddress', t('PostcodeCode', '01067'), t('LineOne', 'Am Hang 3'), t('CityName', 'Dresden')),
    ),
    t('BuyerTradeParty', t('ID', 'K-77'), t('Name', 'Ida Brandt')),
    t(`AdditionalReferencedDocument/AttachmentBinaryObject ${ATTACHMENT}`, HOURS),
  );
  const settlement = t(
    'ApplicableHeaderTradeSettlement',
    t('InvoiceCurrencyCode', 'EUR'),
    t(
      'SpecifiedTradeSettlementPaymentMeans',
      t('TypeCode', '58'),
      t('PayeePartyCreditorFinancialAccount/IBANID', 'DE89 3704 0044 0532 0130 00'),
    ),
    t(
      'ApplicableTradeTax',
      t('CalculatedAmount', '190.00'),
      t('BasisAmount', '1000.00'),
      t('RateApplicablePercent', '19.00'),
    ),
    t(
      'SpecifiedTradePaymentTerms',
      t('Description', '#SKONTO#TAGE=7#PROZENT=2.00#'),
      date('DueDateDateTime', '20260317'),
    ),
    t(
      'SpecifiedTradeSettlementHeaderMonetarySummation',
      t('TaxBasisTotalAmount', '1000'),
      t('TaxTotalAmount currencyID="CHF"', '177.00'),
      t('TaxTotalAmount currencyID="EUR"', '190.00'),
      t('GrandTotalAmount', '1190.00'),
      t('TotalPrepaidAmount', '200.00'),
      t('DuePayableAmount', '990.00'),
    ),
  );
  const header = t('ExchangedDocument', t('ID', 'R-2026-031'), t('TypeCode', '380'), date('IssueDateTime', '20260303'));
  return (
    DECLARATION +
    t(
      'CrossIndustryInvoice xmlns:ram="urn:example"',
      header,
      t('SupplyChainTradeTransaction', item, agreement, settlement),
    )
  );
}

export const zugferd1Invoice = (): string =>
  ciiInvoice()
    .replaceAll('CrossIndustryInvoice', 'CrossIndustryDocument')
    .replaceAll('ExchangedDocument', 'HeaderExchangedDocument')
    .replaceAll('SupplyChainTradeTransaction', 'SpecifiedSupplyChainTradeTransaction')
    .replace(/(Applicable|Specified)(Header|Line)Trade/g, '$1SupplyChainTrade')
    .replace(/(Header|Line)MonetarySummation/g, 'MonetarySummation')
    .replaceAll('RateApplicablePercent', 'ApplicablePercent');

export function ublInvoice(): string {
  const t = tagger('cac:');
  const address = t('PostalAddress', t('StreetName', 'Am Hang 3'), t('CityName', 'Dresden'), t('PostalZone', '01067'));
  const subtotal = t(
    'TaxSubtotal',
    t('TaxableAmount', '1000.00'),
    t('TaxAmount', '190.00'),
    t('TaxCategory/Percent', '19'),
  );
  const item = t(
    'Item',
    t('Description', '<![CDATA[Nord- & Südseite]]>'),
    t('Name', 'Hecke schneiden'),
    t('ClassifiedTaxCategory/Percent', '19'),
  );
  return (
    DECLARATION +
    t(
      'Invoice xmlns:cac="urn:example"',
      t('ID', 'R-2026-031'),
      t('IssueDate', '2026-03-03+01:00'),
      t('DueDate', '2026-03-17'),
      t('DocumentCurrencyCode', 'EUR'),
      t(`AdditionalDocumentReference/Attachment/EmbeddedDocumentBinaryObject ${ATTACHMENT}`, HOURS),
      t('AccountingSupplierParty/Party', address, t('PartyLegalEntity/RegistrationName', 'Gartenbau Löwe')),
      t('AccountingCustomerParty/Party', t('PartyIdentification/ID', 'K-77'), t('PartyName/Name', 'Ida Brandt')),
      t('PaymentMeans', t('PaymentMeansCode', '58'), t('PayeeFinancialAccount/ID', 'DE89370400440532013000')),
      t('PaymentTerms/Note', '#SKONTO#TAGE=7#PROZENT=2.00#'),
      t('TaxTotal/TaxAmount currencyID="CHF"', '177.00'),
      t('TaxTotal', t('TaxAmount currencyID="EUR"', '190.00'), subtotal),
      t(
        'LegalMonetaryTotal',
        t('TaxExclusiveAmount', '1000.0'),
        t('TaxInclusiveAmount', '1190'),
        t('PrepaidAmount', '200'),
        t('PayableAmount', '990'),
      ),
      t(
        'InvoiceLine',
        t('ID', '1'),
        t('InvoicedQuantity unitCode="HUR"', '2.5'),
        t('LineExtensionAmount', '1000'),
        item,
        t('Price/PriceAmount', '400'),
      ),
    )
  );
}
