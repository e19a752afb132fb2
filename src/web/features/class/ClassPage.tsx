import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { line } from '../../../text/line.ts';
import { download, today } from '../../platform/download.ts';
import { t, text } from '../../platform/language.ts';
import type { Child } from '../../profile/child.ts';
import { childById, children } from '../../profile/children.ts';
import { Button } from '../../ui/buttons.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { nameOf, Avatar } from '../../ui/Avatar.tsx';
import { AddChildren } from './AddChildren.tsx';
import { ChildPage } from './ChildPage.tsx';
import './class.css';
import { csvOf } from './csv.ts';
import { readChildren, writeChildren } from './file.ts';
import { keepStorage } from './lasting.ts';
import { deleteChildren, takeIn } from './merge.ts';
import { OpenFiles } from './parts.tsx';
import { bytesOf, Problem } from './problem.ts';
import { adviceFor, gamesOf } from './report.ts';
import { ShareClass } from './ShareClass.tsx';
import { useSheet } from './Sheet.tsx';

async function childrenOf(file: File): Promise<Child[]> {
  try {
    return readChildren(await bytesOf(file));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new Problem(line('class-file', { name: file.name }), ...error.lines);
  }
}

/** With the time of day, so that six tablets do not give six files of one name. */
function saveChildren(): void {
  const time = new Date().toLocaleTimeString('sv').replace(/\D/g, '');
  download(
    `rabbit-race-children-${today()}-${time}.json`,
    writeChildren(children()),
    'application/json',
  );
}

function saveTable(): void {
  download(
    `rabbit-race-class-${today()}.csv`,
    csvOf(children(), text.value, navigator.language),
    'text/csv',
  );
}

/** For parents and teachers: the children of this device. */
export function ClassPage({ onClose }: { readonly onClose: () => void }): JSX.Element {
  /** Which dialog is open over it, or whose. */
  const [page, setPage] = useState('');
  const [opened, setOpened] = useState<number | null>(null);
  const [isLasting, setLasting] = useState(true);
  const close = (): void => setPage('');
  const all = children();
  const child = childById(page);
  useSheet();
  useEffect(() => {
    if (all.length > 0) void keepStorage().then(setLasting);
  }, [all.length > 0]);

  async function open(files: File[]): Promise<void> {
    setOpened(null);
    const theirs = (await Promise.all(files.map(childrenOf))).flat();
    takeIn(theirs);
    setOpened(new Set(theirs.map(({ id }) => id)).size);
  }
  const isEmpty = all.length === 0;
  return (
    <Dialog title={t('class-title')} class="wide class-page" onClose={onClose}>
      <div class="actions">
        <Button label={t('class-add')} onClick={() => setPage('add')} />
        <Button label={t('class-share')} disabled={isEmpty} onClick={() => setPage('share')} />
        <Button label={t('class-save')} disabled={isEmpty} onClick={saveChildren} />
        <OpenFiles label={t('class-open')} multiple onOpen={open} />
      </div>
      <p role="status">
        {opened === null ? isEmpty && t('class-nobody') : t('class-opened', { n: opened })}
      </p>
      {!isLasting && !isEmpty && <p class="small warning">{t('class-not-lasting')}</p>}
      <ul class="roll-call">
        {all.map((each) => (
          <li key={each.id}>
            <Row child={each} onOpen={() => setPage(each.id)} />
          </li>
        ))}
      </ul>
      {!isEmpty && (
        <div class="actions">
          <Button label={t('class-print')} onClick={() => print()} />
          <Button label={t('class-csv')} onClick={saveTable} />
          <Button label={t('class-delete-all')} onClick={() => setPage('delete')} />
        </div>
      )}
      <p class="small">{t('class-private')}</p>
      {page === 'add' && <AddChildren onClose={close} />}
      {page === 'share' && <ShareClass onClose={close} />}
      {page === 'delete' && (
        <Confirm
          title={t('class-delete-everybody', { n: all.length })}
          about={t('class-delete-about')}
          yes={t('class-delete-yes')}
          no={t('class-delete-no')}
          onConfirm={() => deleteChildren(all)}
          onClose={close}
        />
      )}
      {child && <ChildPage child={child} onClose={close} />}
    </Dialog>
  );
}

function Row({
  child,
  onOpen,
}: {
  readonly child: Child;
  readonly onOpen: () => void;
}): JSX.Element {
  const { next } = adviceFor(child);
  return (
    <button type="button" onClick={onOpen}>
      <Avatar of={child} />
      <span>
        <bdi>{nameOf(child)}</bdi>
        <span class="small">
          {t(`level-${child.level}`)} · {t('class-games', { games: gamesOf(child) })}
        </span>
        {next && <b class="small">{t('class-suggested', { level: t(`level-${next}`) })}</b>}
      </span>
    </button>
  );
}
