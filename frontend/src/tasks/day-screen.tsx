import type { ComponentProps } from 'react';
import { Link, useLocation } from 'wouter';
import { Screen } from '../ui/index.ts';
import './tasks.css';
import { useTexts } from './texts.ts';

const TABS = [
  ['today', '/heute'],
  ['tasks', '/heute/aufgaben'],
  ['ideas', '/heute/ideen'],
  ['month', '/heute/monat'],
  ['notes', '/notizen'],
] as const;

/** The frame of the screens that share the navigation's entry "Heute". */
export function DayScreen({ children, ...heading }: ComponentProps<typeof Screen>) {
  const { tabs } = useTexts();
  const [path] = useLocation();
  return (
    <div className="day-screen">
      <nav className="day-tabs" aria-label={tabs.label}>
        {TABS.map(([name, href]) => (
          <Link key={name} href={href} aria-current={path === href ? 'page' : undefined}>
            {tabs[name]}
          </Link>
        ))}
      </nav>
      <Screen {...heading}>{children}</Screen>
    </div>
  );
}
