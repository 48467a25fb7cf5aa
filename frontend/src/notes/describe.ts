import type { Language } from '#schema/language.ts';
import type { NewItem } from '#schema/tasks.ts';
import type { Texts } from './texts.ts';

const LOCALES = { de: 'de-DE', en: 'en-GB' };

export function showDay(day: string, language: Language): string {
  const year = day.startsWith(String(new Date().getFullYear())) ? undefined : 'numeric';
  return new Date(day).toLocaleDateString(LOCALES[language], { weekday: 'short', day: 'numeric', month: 'short', year, timeZone: 'UTC' });
}

export function showMinutes(least: number, most: number, texts: Texts): string {
  const [unit, perUnit] = least % 60 === 0 && most % 60 === 0 ? [texts.hours, 60] : [texts.minutes, 1];
  return `${[...new Set([least / perUnit, most / perUnit])].join('–')} ${unit}`;
}

export function showWhen({ type, date, time, end_date, end_time, is_window }: NewItem, texts: Texts, language: Language): string {
  const days = [...new Set([date, end_date])].flatMap((day) => (day ? showDay(day, language) : [])).join(' – ');
  const span = time && texts.atTime(type === 'event' && end_time ? `${time}–${end_time}` : time);
  const hours = is_window && time && end_time ? texts.between(time, end_time) : span;
  const when = [days, hours].filter(Boolean).join(', ');
  return when && type === 'task' ? texts.by(when) : when;
}
