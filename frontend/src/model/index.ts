export { ModelSettings } from './model-settings.tsx';
