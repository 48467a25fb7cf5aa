import { useMutation } from '@tanstack/react-query';
import { api } from '../http/index.ts';
import { toast, toastError } from '../ui/index.ts';
import { documentApi } from './paths.ts';
import { leaveForArchive } from './queries.ts';
import { useTexts } from './texts.ts';

/** Undoes the join or split that made a document. */
export function useUnmake() {
  const texts = useTexts();
  return useMutation({
    mutationFn: (id: string) => api.post(documentApi(id, '/unmake')),
    onSuccess() {
      toast({ text: texts.undone });
      leaveForArchive();
    },
    onError: toastError,
  });
}
