import type { JSX } from 'preact';
import { t } from '../../platform/language.ts';
import { children } from '../../profile/children.ts';
import { chooseGame } from '../../session/chosen-game.ts';
import { Button } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { nameOf } from '../../ui/Avatar.tsx';
import './class.css';
import { keepStorage } from './lasting.ts';
import { readLink, type ClassLink } from './link.ts';
import { merged, takeIn } from './merge.ts';
import { attempt, Fault } from './parts.tsx';

interface Props {
  readonly text: string;
  readonly onClose: () => void;
}

/** A class link has been opened here. Nothing is stored before the answer. */
export function TakeClass({ text, onClose }: Props): JSX.Element {
  const { value: link, fault } = attempt(() => {
    const read = readLink(text);
    merged(children(), read.children);
    return read;
  });
  function take({ game, children: theirs }: ClassLink): void {
    takeIn(theirs);
    chooseGame(game);
    void keepStorage();
    onClose();
  }
  return (
    <Dialog
      title={link ? t('class-take', { n: link.children.length }) : t('class-title')}
      onClose={onClose}
    >
      <Fault lines={fault} />
      {link && (
        <>
          <Button class="primary" label={t('class-take-yes')} onClick={() => take(link)} />
          <Button label={t('class-take-no')} onClick={onClose} />
          <p class="small">{t('class-take-about', { game: t(`kind-${link.game}`) })}</p>
          <p class="small found">
            {link.children.map((child) => (
              <bdi key={child.id}>{nameOf(child)}</bdi>
            ))}
          </p>
        </>
      )}
    </Dialog>
  );
}
