import { createStore, type Store } from './store.ts';

/** One of a few choices, kept in this browser. Where storage is refused, it lasts for the visit. */
export function rememberedChoice<Choice extends string>(
  name: string,
  choices: readonly Choice[],
  fallback: Choice,
): Store<Choice> {
  const key = `zettel.${name}`;
  const read = () => choices.find((choice) => choice === withStorage((storage) => storage.getItem(key))) ?? fallback;
  const store = createStore(read());
  addEventListener('storage', (event) => {
    if (event.key === key) store.set(read());
  });
  return {
    ...store,
    set(choice) {
      withStorage((storage) => storage.setItem(key, choice));
      store.set(choice);
    },
  };
}

function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}
