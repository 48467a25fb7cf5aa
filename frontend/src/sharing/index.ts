export { ShareDialog, ShareDocumentDialog } from './share-dialog.tsx';
export { ShareSettings } from './share-settings.tsx';
export { SharedPage } from './shared-page.tsx';
