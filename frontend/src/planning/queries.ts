import { useMutation, useQuery } from '@tanstack/react-query';
import type { Placement, PlannedDay } from '#schema/planning.ts';
import type { Item } from '#schema/tasks.ts';
import { api } from '../http/index.ts';
import { EVERY_MINUTE, ITEMS, refreshItems } from '../tasks/index.ts';

export type WhichDay = 'today' | 'tomorrow';

export const useDay = (day: WhichDay) =>
  useQuery({
    queryKey: [ITEMS, 'day', day],
    queryFn: () => api.get<PlannedDay>(`/api/days/${day}`),
    refetchInterval: EVERY_MINUTE,
  });

export const useReplan = () => useMutation({ mutationFn: () => api.post('/api/days/today/replan').then(refreshItems) });

export const usePlacement = (date: string, item: Item) =>
  useMutation({
    mutationFn: (placement: Placement) => api.patch(`/api/days/${date}/tasks/${item.id}`, placement).then(refreshItems),
  });
