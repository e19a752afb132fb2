import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shown, t } from '../../platform/language.ts';
import { KEPT, SKILLS, type Child } from '../../profile/child.ts';
import { Button } from '../../ui/buttons.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { nameOf } from '../../ui/Avatar.tsx';
import { ChildForm } from '../../ui/seats.tsx';
import { deleteChildren } from './merge.ts';
import { adviceFor, ENOUGH, gamesOf, skillName, tallyOf } from './report.ts';

interface Props {
  readonly child: Child;
  readonly onClose: () => void;
}

/** One child's games in plain words, and what a grown-up may change. */
export function ChildPage({ child, onClose }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { words, next } = adviceFor(child);
  const name = nameOf(child);
  return (
    <Dialog title={name} class="roomy" onClose={onClose}>
      <p>
        {t('class-games', { games: gamesOf(child) })} {shown(words)}{' '}
        {next && <b>{t('class-suggested', { level: t(`level-${next}`) })}</b>}
      </p>
      <table class="skills">
        <caption>{t('class-lately', { n: KEPT.tries })}</caption>
        <tbody>
          {SKILLS.map((skill) => {
            const { right, tries } = tallyOf(child, skill);
            const isEnough = tries >= ENOUGH.toTell;
            return (
              <tr key={skill} data-few={!isEnough || undefined}>
                <th scope="row">{shown(skillName(skill))}</th>
                <td>
                  {isEnough ? t('class-right', { right, tries }) : t('class-few', { n: tries })}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="small">{t('class-no-test')}</p>
      <ChildForm child={child} />
      <Button label={t('class-delete')} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={t('class-delete-one', { name })}
          about={t('class-delete-about')}
          yes={t('class-delete-yes')}
          no={t('class-delete-no')}
          onConfirm={() => deleteChildren([child])}
          onClose={() => setAsking(false)}
        />
      )}
    </Dialog>
  );
}
