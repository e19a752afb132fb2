import { render } from 'preact';
import { App } from './App.tsx';
import { startHistory } from './platform/history.ts';
import { loadLanguage } from './platform/language.ts';
import { surviveTranslation } from './platform/translation.ts';
import { watchForUpdates } from './platform/updates.ts';
import { parameter } from './platform/visit.ts';
import { loadSettings, settings } from './profile/settings.ts';
import { firstPlace } from './routes.ts';
import './ui/base.css';
import { startDevice } from './ui/device.ts';

const root = document.documentElement;

async function start(): Promise<void> {
  // Tells check.js that this browser could read the page.
  root.dataset.started = '';
  // The game moves the focus at every step; its ring is only for those who use the keyboard.
  addEventListener('keydown', () => root.toggleAttribute('data-keys', true));
  addEventListener('pointerdown', () => root.toggleAttribute('data-keys', false));
  loadSettings();
  startDevice();
  surviveTranslation();
  startHistory(firstPlace());
  // The address wins over the saved setting, and that over the browser's languages.
  await loadLanguage([parameter('lang'), settings.value.language, ...navigator.languages]);
  render(<App />, document.getElementById('app') as HTMLElement);
  void watchForUpdates();
}

// check.js has run first, and has said so if this browser lacks something.
if (!root.hasAttribute('data-sorry')) {
  start().catch((error: unknown) => {
    console.error(error);
    dispatchEvent(new Event('rabbit-race-failed'));
  });
}
