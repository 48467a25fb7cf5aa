import { expect, test } from 'vitest';
import { refusalOf, textOf } from '../testing/read-flow.ts';

const DECLARATION = '<?xml version="1.0"?>';

test('other XML gives a line for each value, labelled by its element', async () => {
  const xml =
    '<k:Konto xmlns:k="urn:x" Nr="7">\n<k:Name>Ida &amp; Ole</k:Name><Leer/><Saldo Wg="EUR">12.50</Saldo><Text>sehr <b>gut</b></Text></k:Konto>';
  expect(await textOf(xml)).toBe('Konto\tNr: 7\nName\tIda & Ole\nSaldo\t12.50\tWg: EUR\nText\tsehr gut');
});

test('the declared encoding is used for bytes that are not UTF-8', async () => {
  expect(
    await textOf(Buffer.from('<?xml version="1.0" encoding="ISO-8859-2"?><Ort>\xa3\xf3d\xbc</Ort>', 'latin1')),
  ).toBe('Ort\tŁódź');
});

test.each([
  ['entities that multiply', '<!DOCTYPE a [<!ENTITY b "x"><!ENTITY c "&b;&b;">]><a>&c;</a>', /^xml_entities/],
  [
    'an entity that names a file',
    '<!DOCTYPE a [<!ELEMENT a ANY><!ENTITY b SYSTEM "other.txt">]><a>&b;</a>',
    /^xml_entities/,
  ],
  ['a missing end', '<a><b>12', /^damaged: .*cut off/],
  ['a missing end tag', '<a><Betrag>12</a>', /^damaged: .*<Betrag> is never closed/],
  ['two documents', '<a>1</a><a>2</a>', /^damaged: .*exactly one/],
  ['endless nesting', '<a>'.repeat(501), /^nested_too_deeply/],
  ['too many elements', `<a>${'<b/>'.repeat(200_000)}</a>`, /^too_many_elements: .*200,000/],
  ['a flood of entities', `<a b="${'&lt;'.repeat(650_000)}"/>`, /^markup_too_dense: .*600,000/],
  ['a flood of attributes', `<a${' b'.repeat(1001)}/>`, /^markup_too_dense: .*1,000/],
  ['too many bytes', `<a>${' '.repeat(20 * 2 ** 20)}</a>`, /^markup_too_large: .*20 MB/],
])('XML with %s is refused', async (_, xml, cause) => {
  expect(await refusalOf(DECLARATION + xml)).toMatch(cause);
});
