import { expect, test, vi } from 'vitest';
import { playBuffer } from './loudspeaker.ts';
import { playSound, prepareSounds } from './sounds.ts';

vi.mock('./loudspeaker.ts', () => ({ whenAwake: (play) => play(), playBuffer: vi.fn() }));

test('no tap on the board waits for its sound to be made, not even for a card’s reply', async () => {
  const made = [];
  vi.stubGlobal(
    'AudioBuffer',
    class {
      constructor({ length }) {
        this.samples = new Float32Array(length);
        made.push(this);
      }
      getChannelData() {
        return this.samples;
      }
    },
  );
  vi.useFakeTimers();
  await Promise.all([prepareSounds(), vi.runAllTimersAsync()]);
  const ready = [...made];

  for (const sound of ['dice', 'croak', 'knock', 'nudge', 'lucky', 'end']) {
    playSound(sound);
    expect(ready, sound).toContain(playBuffer.mock.lastCall[0]);
  }
});
