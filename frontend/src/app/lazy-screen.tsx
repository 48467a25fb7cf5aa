import { type ComponentType, lazy, Suspense } from 'react';
import { Loading } from '../ui/index.ts';

/** A screen whose script is fetched when it is first shown. Under one shared boundary, the screen before would live on, hidden. */
export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Screen: ComponentType<Props> = lazy(async () => ({ default: await load() }));
  return function LazyScreen(props) {
    return (
      <Suspense fallback={<Loading />}>
        <Screen {...props} />
      </Suspense>
    );
  };
}
