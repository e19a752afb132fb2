import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { line } from '../../../text/line.ts';
import { t } from '../../platform/language.ts';
import { MOST_CHILDREN, type Child, type Level } from '../../profile/child.ts';
import { addChildren, children } from '../../profile/children.ts';
import { Button } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { LevelChoice } from '../../ui/seats.tsx';
import { listOf, namesIn, textOf } from './list.ts';
import { attempt, Fault, OpenFiles } from './parts.tsx';
import { bytesOf, Problem } from './problem.ts';

/** Kept while the page is open, so that Back or a stray tap loses no typing. */
const typed = signal('');

/** Those of a list whom the device does not have yet. Two of one name are two children. */
function unknownNames(names: readonly string[], known: readonly Child[]): string[] {
  const left = known.map(({ name }) => name.trim());
  return names.filter((name) => !left.includes(name) || !left.splice(left.indexOf(name), 1));
}

/** Shows the names that it has found, to be checked before anybody is added. */
export function AddChildren({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [level, setLevel] = useState<Level>('guided');
  const [isUnsaved, setUnsaved] = useState(false);
  const { value: found = [], fault } = attempt(() => {
    const all = namesIn(typed.value);
    if (unknownNames(all, children()).length + children().length > MOST_CHILDREN)
      throw new Problem(line('class-too-many', { n: MOST_CHILDREN }));
    return all;
  });
  const names = unknownNames(found, children());

  async function open([file]: File[]): Promise<void> {
    const listed = namesIn(await textOf(await bytesOf(file)));
    if (listed.length === 0) throw new Problem(line('class-no-names'));
    typed.value = listOf(listed);
  }
  function add(): void {
    if (!addChildren(names, level)) return setUnsaved(true);
    typed.value = '';
    onClose();
  }
  return (
    <Dialog title={t('class-add')} class="roomy" onClose={onClose}>
      <label class="field">
        <span>{t('class-paste')}</span>
        <textarea
          rows={5}
          dir="auto"
          spellcheck={false}
          autocomplete="off"
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      <OpenFiles label={t('class-open-list')} onOpen={open} />
      <Fault lines={isUnsaved ? [line('class-unsaved'), line('class-unchanged')] : fault} />
      {found.length > 0 && (
        <p class="small found" role="status">
          {names.map((name, i) => (
            <bdi key={i}>{name}</bdi>
          ))}
          {found.length > names.length && (
            <span>{t('class-known', { n: found.length - names.length })}</span>
          )}
        </p>
      )}
      <LevelChoice legend={t('level')} value={level} onChange={setLevel} />
      <Button
        class="primary"
        label={t('class-add-these', { n: names.length })}
        disabled={names.length === 0}
        onClick={add}
      />
    </Dialog>
  );
}
