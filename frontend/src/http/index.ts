export { ApiError, hasStatus, isRefusal } from './api-error.ts';
export { queryClient, SESSION_KEY } from './query-client.ts';
export { api, request, withQuery } from './request.ts';
export { useList } from './use-list.ts';
