import type { JSX } from 'preact';
import { t } from '../../platform/language.ts';
import { LONGEST_NAME } from '../../profile/child.ts';
import type { Entry } from './list-entries.ts';
import type { Column, Guess } from './list-guess.ts';
import './list.css';
import { widthOf, type List } from './list.ts';

/** What the teacher has changed in a line. */
export interface Correction {
  readonly name?: string;
  readonly isTaken?: boolean;
}

interface TableProps {
  readonly lines: readonly (Entry & Required<Correction>)[];
  readonly onCorrect: (key: string, correction: Correction) => void;
}

/** Every line of the list, with a tick if it becomes a child, and the name that the child will have. */
export function ListTable({ lines, onCorrect }: TableProps): JSX.Element {
  return (
    <table class="class-list">
      <thead>
        <tr>
          <th colSpan={2}>{t('list-child')}</th>
          <th>{t('list-line')}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ key, cells, name, isTaken, leftOut }, at) => (
          <tr key={key} data-left-out={isTaken ? undefined : ''}>
            <td>
              <label>
                <input
                  type="checkbox"
                  data-repeats
                  aria-label={t('list-take', { n: at + 1 })}
                  checked={isTaken}
                  onChange={() => onCorrect(key, { isTaken: !isTaken })}
                />
              </label>
            </td>
            <td>
              <input
                dir="auto"
                spellcheck={false}
                autocomplete="off"
                aria-label={t('list-correct', { n: at + 1 })}
                aria-invalid={isTaken && name.trim().length > LONGEST_NAME}
                value={name}
                onInput={({ currentTarget }) =>
                  onCorrect(key, { name: currentTarget.value, isTaken: true })
                }
              />
            </td>
            <td>
              {leftOut && !isTaken && <b>{t('list-left-out', { why: leftOut })}</b>}
              <bdi>{cells.filter(Boolean).join(' · ')}</bdi>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ChoiceProps {
  readonly list: List;
  readonly guessed: Guess;
  readonly column: Column;
  readonly onChange: (column: Column) => void;
}

/** Offers each column by its heading and its first cells. A list of one column needs no choice. */
export function ColumnChoice({ list, guessed, column, onChange }: ChoiceProps): JSX.Element | null {
  const body = list.rows.slice(guessed.start);
  const options = [...Array(widthOf(body)).keys()]
    .map((at) => ({ at, cells: body.map((row) => row[at]).filter(Boolean) }))
    .filter(({ at, cells }) => cells.length > 0 || at === column);
  if (options.length < 2) return null;
  return (
    <label class="field">
      <span>{t('list-column')}</span>
      <select
        value={column}
        onChange={({ currentTarget: { value } }) =>
          onChange(value === 'all' ? value : Number(value))
        }
      >
        {options.map(({ at, cells }) => (
          <option key={at} value={at}>
            {`${guessed.heading[at] || at + 1}: ${cells.slice(0, 2).join(', ')}…`}
          </option>
        ))}
        <option value="all">{t('list-every-cell')}</option>
      </select>
    </label>
  );
}
