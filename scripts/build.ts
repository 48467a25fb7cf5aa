import { buildWhatChanged } from './build/targets.ts';

await buildWhatChanged();
