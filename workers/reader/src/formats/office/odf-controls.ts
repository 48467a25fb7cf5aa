// What was entered into the form fields of an OpenDocument file. It stands apart from the place where it is shown.
import { elementsIn, findAll, outermost, type XmlElement } from '../xml/element.ts';

const tick = (isOn: boolean, label = ''): string => `${isOn ? '☒' : '☐'} ${label}`.trim();

export function controlValue(control: XmlElement, paragraphs: (element: XmlElement) => string[]): string {
  const { name, attributes } = control;
  const current = (key: string, from = attributes): string | undefined => from[`current-${key}`] ?? from[key];
  if (name === 'checkbox') return tick(current('state') === 'checked', attributes.label);
  if (name === 'radio') return tick(current('selected') === 'true', attributes.label);
  if (name === 'listbox') {
    const chosen = findAll(control, 'option').filter((option) => current('selected', option.attributes) === 'true');
    return chosen.map((option) => option.attributes.label).join(', ');
  }
  if (/^(password|hidden|button|image)$/.test(name)) return '';
  const value = paragraphs(control).join('\n') || (current('value') ?? attributes.label ?? '');
  // Numbers are stored with a point, which in "1.250" would be read as thousands.
  return /^(formatted-text|number)$/.test(name) ? value.replace(/^(-?\d+)\.(\d+)$/, '$1,$2') : value;
}

export const controlsIn = (forms: XmlElement): XmlElement[] =>
  elementsIn(forms).flatMap((child) =>
    child.name === 'form' ? controlsIn(child) : child.attributes.id ? [child] : [],
  );

/** Of a check box or a list that came from Word. */
export function fieldmarkValue(mark: XmlElement): string {
  const params = outermost(mark, 'param').map(({ attributes }) => attributes);
  const values = (name: string) => params.filter((param) => param.name === name).map(({ value }) => value);
  if (mark.attributes.type?.endsWith('FORMCHECKBOX')) return tick(values('Checkbox_Checked')[0] === 'true');
  return values('Dropdown_ListEntry')[Number(values('Dropdown_Selected')[0] ?? 0)] ?? '';
}
