// The controls that set up a rabbit, at home and in a room's lobby.
import type { JSX } from 'preact';
import { MOTIF_ART } from '../../art/cards.ts';
import { abacus, footprints, numbers } from '../../art/later-icons.generated.ts';
import { dieArt } from '../../art/pieces.ts';
import { MOTIFS, type Motif } from '../../rules/index.ts';
import { t } from '../platform/language.ts';
import type { Avatar } from '../profile/child.ts';
import { FRAMES, isSameAvatar, LEVELS, type Child, type Level } from '../profile/child.ts';
import { children } from '../profile/children.ts';
import { describeChild } from '../profile/seating.ts';
import { OPPONENTS, type SeatSettings } from '../profile/settings.ts';
import { forgetAskedLevel, levelOf } from '../session/pupils.ts';
import { botArt } from './bot-art.ts';
import { Field } from './Field.tsx';
import './child-picker.css';
import { PictureChoice } from './PictureChoice.tsx';

const LEVEL_ART = { first: dieArt(1), guided: footprints, myself: abacus, sums: numbers };

export function LevelChoice(props: {
  readonly legend: string;
  readonly value: Level | undefined;
  readonly onChange: (level: Level) => void;
}): JSX.Element {
  return (
    <div class="levels">
      <PictureChoice
        {...props}
        options={LEVELS.map((value) => ({
          value,
          label: t(`level-${value}`),
          art: LEVEL_ART[value],
        }))}
      />
      {props.value && <p class="small">{t(`level-about-${props.value}`)}</p>}
    </div>
  );
}

export function ChildLevel({
  child,
  legend,
}: {
  readonly child: Child;
  readonly legend: string;
}): JSX.Element {
  function choose(level: Level): void {
    describeChild(child.id, { level });
    forgetAskedLevel();
  }
  return <LevelChoice legend={legend} value={levelOf(child)} onChange={choose} />;
}

/** A child's level, name and picture. */
export function ChildForm({ child }: { readonly child: Child }): JSX.Element {
  const others = children().filter(({ id }) => id !== child.id);
  const frameFor = (picture: Motif): Avatar['frame'] | undefined =>
    FRAMES.find((frame) => !others.some((other) => isSameAvatar(other, { picture, frame })));
  return (
    <>
      <ChildLevel child={child} legend={t('level')} />
      <Field
        label={t('child-name')}
        value={child.name}
        onChange={(name) => describeChild(child.id, { name })}
      />
      <div class="pictures">
        <PictureChoice
          bare
          legend={t('child-picture')}
          options={MOTIFS.map((motif) => ({
            value: motif,
            label: t('motif', { motif }),
            art: MOTIF_ART[motif],
            disabled: frameFor(motif) === undefined,
          }))}
          value={child.picture}
          onChange={(picture) => describeChild(child.id, { picture, frame: frameFor(picture) })}
        />
      </div>
    </>
  );
}

export function BotChoice(props: {
  readonly value: string;
  readonly onChange: (bot: SeatSettings['bot']) => void;
}): JSX.Element {
  return (
    <PictureChoice
      legend={t('bot')}
      options={OPPONENTS.map((value) => ({
        value,
        label: t(`bot-${value}`),
        art: botArt(value),
      }))}
      value={OPPONENTS.find((bot) => bot === props.value)}
      onChange={props.onChange}
    />
  );
}
