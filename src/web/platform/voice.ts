import { signal } from '@preact/signals';
import { baseLanguage } from '../../text/choose.ts';
import type { Wording } from '../../text/text.ts';
import { fittingVoices } from './voices.ts';

/** In milliseconds. Engines start late, and some never report a start or an end. */
const LIMITS = {
  start: 800,
  line: 1500,
  letter: 90,
  /** For a number, with an engine that has been seen to report nothing. */
  unreported: 1000,
};
/** A child who taps faster than the voice counts is never more than a roll ahead of it. */
const MOST_WAITING = 6;
const NOT_INSTALLED = ['language-unavailable', 'voice-unavailable', 'synthesis-failed'];

/** Both always resolve, and within the limits above. */
export interface Progress {
  readonly started: Promise<void>;
  readonly ended: Promise<void>;
}

interface Speech extends Wording {
  /** Only to wake the engine. It needs some text: an empty line jams speech-dispatcher. */
  readonly mute?: true;
  /** Set for a number, which no other line cuts off. */
  readonly onStart?: () => void;
  readonly onEnd?: () => void;
}

/** Speaks one line at a time, and only with a voice of this device in the line's own language. */
export class Voice {
  /** The voices that a grown-up has chosen. */
  chosen: readonly { readonly language: string; readonly name: string }[] = [];
  readonly #engine: SpeechSynthesis | undefined;
  /** Counts changes to the list of voices, so that whatever shows it is drawn again. */
  readonly #changes = signal(0);
  /** Android lists voices that are not installed, and owns up only when one is to speak. */
  readonly #failed = new Set<string>();
  /** The utterance is held, which keeps it from being collected before it ends. */
  #current: { speech: Speech; utterance: SpeechSynthesisUtterance } | null = null;
  #waiting: Speech[] = [];
  #timers: ReturnType<typeof setTimeout>[] = [];
  /** Whether the engine told of the last line's start or end; unknown at first. */
  #reports: boolean | undefined;
  #woken = false;
  /** Kept, since an engine can list thousands of voices. */
  #found: { language: string; voices: SpeechSynthesisVoice[] } | undefined;

  constructor(engine: SpeechSynthesis | undefined) {
    this.#engine = engine;
    // The first request sets the browser loading its voices.
    engine?.getVoices();
    engine?.addEventListener?.('voiceschanged', () => this.#listChanged());
  }

  /** The best first. While there is none it looks afresh each time, because voices may arrive late. */
  voicesFor(language: string): SpeechSynthesisVoice[] {
    void this.#changes.value;
    if (this.#found?.language !== language || this.#found.voices.length === 0) {
      const usable = (this.#engine?.getVoices() ?? []).filter(
        ({ name }) => !this.#failed.has(name),
      );
      this.#found = { language, voices: fittingVoices(usable, language, navigator.languages) };
    }
    return this.#found.voices;
  }

  voiceFor(language: string): SpeechSynthesisVoice | undefined {
    const voices = this.voicesFor(language);
    const chosen = this.chosen.find((each) => each.language === baseLanguage(language));
    return voices.find(({ name }) => name === chosen?.name) ?? voices[0];
  }

  /** Call inside a tap: iOS ignores every line until one has been asked for in one. */
  wake(language: string): void {
    if (this.#woken || this.#reports || !this.voiceFor(language)) return;
    this.#woken = true;
    const unheard = this.#current?.speech;
    this.#stop();
    this.#begin(unheard ?? { words: '.', language, mute: true });
  }

  /** Takes the place of any line that waits: that one would be about a step that is past. */
  say(lines: readonly Wording[], now: boolean): void {
    this.#waiting = [...this.#waiting.filter(({ onEnd }) => onEnd), ...lines];
    const speech = this.#current?.speech;
    if (!speech || (!speech.onEnd && (now || speech.mute))) this.#moveOn();
  }

  /** Says a number, whole, after any numbers before it. */
  count(number: Wording): Progress {
    const [started, onStart] = deferred();
    const [ended, onEnd] = deferred();
    if (this.#waiting.length >= MOST_WAITING) finish(this.#waiting.shift());
    this.say([{ ...number, onStart, onEnd } as Speech], true);
    return { started, ended };
  }

  hush(): void {
    for (const speech of this.#waiting.splice(0)) finish(speech);
    this.#moveOn();
  }

  #stop(): void {
    const speaking = this.#current !== null;
    this.#current = null;
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    if (speaking) this.#engine?.cancel();
  }

  #moveOn(): void {
    finish(this.#current?.speech);
    this.#stop();
    const next = this.#waiting.shift();
    if (next) this.#begin(next);
  }

  #begin(speech: Speech): void {
    const voice = this.voiceFor(speech.language);
    try {
      if (voice && !document.hidden) return this.#utter(speech, voice);
    } catch {
      // A broken engine only makes the game silent.
    }
    finish(speech);
    this.#moveOn();
  }

  #utter(speech: Speech, voice: SpeechSynthesisVoice): void {
    const utterance = new SpeechSynthesisUtterance(speech.words);
    const ifCurrent = (act: () => void) => () => this.#current?.utterance === utterance && act();
    const after = (time: number, act: () => void): void =>
      void this.#timers.push(setTimeout(act, time));
    const longest = LIMITS.line + speech.words.length * LIMITS.letter;
    Object.assign(utterance, { voice, lang: voice.lang.replace('_', '-'), pitch: 1.1 });
    if (speech.mute) utterance.volume = 0;
    // The game waits for each number, so they are said briskly.
    if (speech.onEnd) utterance.rate = 1.2;
    utterance.onstart = ifCurrent(() => {
      this.#reports = true;
      speech.onStart?.();
      for (const timer of this.#timers.splice(0)) clearTimeout(timer);
      after(longest, () => this.#moveOn());
    });
    const over = ifCurrent(() => {
      // It has ended by itself, so there is nothing to cancel.
      this.#current = null;
      finish(speech);
      this.#moveOn();
    });
    utterance.onend = ifCurrent(() => ((this.#reports = true), over()));
    utterance.onerror = ({ error }) => {
      if (!speech.mute && NOT_INSTALLED.includes(error)) {
        this.#failed.add(voice.name);
        this.#listChanged();
        ifCurrent(() => (this.#stop(), this.#begin(speech)))();
      }
      over();
    };
    this.#current = { speech, utterance };
    const blind = this.#reports === false && speech.onStart !== undefined;
    after(blind ? 0 : LIMITS.start, () => speech.onStart?.());
    after(blind ? LIMITS.unreported : longest, () => {
      if (!speech.mute) this.#reports = false;
      this.#moveOn();
    });
    // An interruption such as a call can leave the engine paused.
    if (this.#engine?.paused) this.#engine.resume();
    this.#engine?.speak(utterance);
  }

  #listChanged(): void {
    this.#found = undefined;
    this.#changes.value++;
  }
}

function finish(speech: Speech | undefined): void {
  speech?.onStart?.();
  speech?.onEnd?.();
}

function deferred(): [Promise<void>, () => void] {
  let resolve = (): void => undefined;
  return [new Promise((settle) => (resolve = settle)), resolve];
}

export const voice = new Voice(globalThis.speechSynthesis);
