import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { child, robot } from '../../../art/icons.generated.ts';
import { TICK } from '../../../art/signs.ts';
import type { Reply, SeatSnapshot } from '../../../protocol/index.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { useText } from '../language.ts';
import { BotChoice, LevelChoice, NameField } from '../screens/SeatDialog.tsx';
import { Button } from '../ui/buttons.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import type { RoomLink } from './link/index.ts';
import { accepted } from './refusals.ts';

interface Props {
  readonly link: RoomLink;
  readonly rabbit: Rabbit;
  readonly seat: SeatSnapshot | undefined;
  readonly isHost: boolean;
  readonly onClose: () => void;
}

/** What this device may do with one rabbit before the game starts. */
export function LobbySeat({ link, rabbit, seat, isHost, onClose }: Props): JSX.Element {
  const text = useText();
  const [name, setName] = useState(seat?.name ?? '');

  function finish(request?: Promise<Reply>): void {
    if (request) void accepted(request);
    onClose();
  }
  const done = (): void =>
    finish(seat?.mine && name !== (seat.name ?? '') ? link.take(rabbit, name) : undefined);

  return (
    <Dialog title={text.colour(rabbit)} onClose={done}>
      {!seat && (
        <Button
          art={child}
          label={text.online.addChild}
          onClick={() => void accepted(link.take(rabbit))}
        />
      )}
      {!seat && isHost && (
        <Button
          art={robot}
          label={text.online.addComputer}
          onClick={() => void accepted(link.addComputer(rabbit))}
        />
      )}
      {seat?.bot && (
        <BotChoice
          value={seat.bot}
          onChange={(bot) => void accepted(link.addComputer(rabbit, bot))}
        />
      )}
      {seat?.mine && (
        <>
          <LevelChoice rabbit={rabbit} legend={text.seat.level} />
          <NameField value={name} onChange={setName} />
          <Button label={text.online.leave} onClick={() => finish(link.leave(rabbit))} />
        </>
      )}
      {seat && !seat.mine && isHost && (
        <Button label={text.online.remove} onClick={() => finish(link.remove(rabbit))} />
      )}
      <Button class="primary" art={TICK} label={text.done} onClick={done} />
    </Dialog>
  );
}
