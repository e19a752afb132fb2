import type { JSX } from 'preact';
import { table } from '../../../art/icons.ts';
import { TICK } from '../../../art/signs.ts';
import { line } from '../../../text/line.ts';
import { t } from '../../platform/language.ts';
import { homePlayers } from '../../profile/seating.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { audio } from '../../session/audio.ts';
import { Picture } from '../../ui/Picture.tsx';

/** Turns "Flat on the table" on and off. One child alone has nobody to sit opposite, and is not offered it. */
export function FlatButton(): JSX.Element | null {
  const { flat } = settings.value;
  if (!flat && homePlayers().filter(({ bot }) => !bot).length < 2) return null;
  function toggle(): void {
    changeSettings({ flat: !flat });
    audio.speak([line(flat ? 'say-side-by-side' : 'say-flat')], true);
  }
  const label = t('home-flat');
  return (
    <button
      type="button"
      class="round flat"
      aria-label={label}
      title={label}
      aria-pressed={flat}
      data-no-scan
      onClick={toggle}
    >
      <Picture art={table} />
      {flat && <Picture art={TICK} class="tick" />}
    </button>
  );
}
