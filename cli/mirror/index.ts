export { mirrorCommand, mirrorOptions } from './command.ts';
export { claimMirror, DEFAULT_SECONDS, isMirror, keepMirroring } from './run-mirror.ts';
