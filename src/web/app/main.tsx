import './base.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { wakeSound } from './device/sounds.ts';
import { watchForUpdates } from './device/updates.ts';
import { loadLanguage } from './language.ts';
import { followAddress } from './navigation.ts';
import { loadSettings, settings } from './saving/settings.ts';

for (const type of ['click', 'touchend', 'keydown']) {
  addEventListener(type, () => settings.value.sounds && wakeSound(), { capture: true });
}
// The game moves the focus at every step; its ring is only for those who use the keyboard.
addEventListener('keydown', () => document.documentElement.toggleAttribute('data-keys', true));
addEventListener('pointerdown', () => document.documentElement.toggleAttribute('data-keys', false));

loadSettings();
followAddress();
void loadLanguage(settings.value.language).then(() => {
  render(<App />, document.getElementById('app') as HTMLElement);
  return watchForUpdates();
});
