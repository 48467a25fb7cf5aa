import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** The address is printed too, so a machine without a browser is no error. */
export function openBrowser(url: string): void {
  const [command, ...flags] = OPENERS[process.platform] ?? ['xdg-open'];
  spawn(command, [...flags, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
