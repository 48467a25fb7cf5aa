import type { Language } from '#schema/language.ts';
import type { Item, ItemValues } from '#schema/tasks.ts';
import type { ItemRow } from './tables.ts';

export const columnsOf = (values: ItemValues) => ({
  type: values.type,
  title: values.title,
  details: values.details,
  date: values.date,
  time: values.time,
  endDate: values.end_date,
  endTime: values.end_time,
  isWindow: values.is_window,
  minMinutes: values.duration_min_minutes,
  maxMinutes: values.duration_max_minutes,
  importance: values.importance,
  energyType: values.energy_type,
});

export function itemOf(row: ItemRow, documentTitle: string | null, language: Language): Item {
  const { deadline, deadlineKey: key, documentId } = row;
  return {
    id: row.id,
    type: row.type,
    title: deadline?.title[language] ?? row.title,
    details: row.details,
    date: row.date,
    time: row.time,
    end_date: row.endDate,
    end_time: row.endTime,
    is_window: row.isWindow,
    duration_min_minutes: row.minMinutes,
    duration_max_minutes: row.maxMinutes,
    importance: row.importance,
    energy_type: row.energyType,
    done_at: row.doneAt,
    deadline:
      deadline && key !== null && documentId
        ? {
            key,
            kind: deadline.kind,
            is_unsure: deadline.isUnsure,
            document_id: documentId,
            document_title: documentTitle ?? '',
          }
        : null,
    note_id: row.noteId,
    created_at: row.createdAt,
  };
}
