export { BulkActions, type BulkTarget, type SelectedDocument } from './bulk/bulk-actions.tsx';
export { FilingPanel } from './panel/filing-panel.tsx';
export { useTags } from './queries.ts';
export { RuleFromSearch } from './rules/rule-from-search.tsx';
export { RulesPage } from './rules/rules-page.tsx';
export { TagChip } from './tag-chip.tsx';
export { TidyPage } from './tidy/tidy-page.tsx';
export { TrashPage } from './trash/trash-page.tsx';
