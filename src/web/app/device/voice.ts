import { baseLanguage } from '../../../text/choose.ts';

/** Some engines never report the end of a line, so it is taken as over after this long. */
function longestTime(line: string): number {
  return 1200 + line.length * 90;
}

/** Speaks one line at a time, and only with a voice of this device in the line's own language. */
class Voice {
  /** Held while it is spoken, which also keeps it from being collected before it ends. */
  #current: SpeechSynthesisUtterance | null = null;
  /** At most one line waits: an older one would be about a step that is past. */
  #next: [line: string, language: string] | null = null;
  #timer = 0;
  readonly #engine = 'speechSynthesis' in globalThis ? speechSynthesis : undefined;

  constructor() {
    // The first request sets the browser loading its voices.
    this.#engine?.getVoices();
    document.addEventListener('visibilitychange', () => this.hush());
    addEventListener('pagehide', () => this.hush());
  }

  /** Asked afresh each time, because voices may arrive late. Others would send text to a server. */
  find(language: string): SpeechSynthesisVoice | undefined {
    const fitting = (this.#engine?.getVoices() ?? []).filter(
      (voice) => voice.localService && baseLanguage(voice.lang) === language,
    );
    const score = (voice: SpeechSynthesisVoice): number =>
      4 * Number(voice.default) +
      2 * Number(navigator.languages.includes(voice.lang.replace('_', '-'))) +
      // Apple lists joke voices first; its plain ones are "compact", "enhanced" or "premium".
      Number(/compact|enhanced|premium/i.test(voice.voiceURI));
    return fitting.sort((a, b) => score(b) - score(a))[0];
  }

  say(line: string, language: string): void {
    if (this.#current) {
      this.#next = [line, language];
      return;
    }
    const voice = this.find(language);
    if (!voice || !line || document.hidden) return;
    try {
      const utterance = new SpeechSynthesisUtterance(line);
      utterance.voice = voice;
      utterance.lang = voice.lang;
      utterance.pitch = 1.1;
      utterance.onend = utterance.onerror = () => {
        if (this.#current === utterance) this.#moveOn();
      };
      this.#current = utterance;
      this.#timer = window.setTimeout(() => this.#moveOn(), longestTime(line));
      // An interruption such as a call can leave the engine paused.
      if (this.#engine?.paused) this.#engine.resume();
      this.#engine?.speak(utterance);
    } catch {
      // A broken engine only makes the game silent.
      this.hush();
    }
  }

  hush(): void {
    const speaking = this.#current !== null;
    this.#current = this.#next = null;
    clearTimeout(this.#timer);
    if (speaking) this.#engine?.cancel();
  }

  #moveOn(): void {
    const next = this.#next;
    this.hush();
    if (next) this.say(...next);
  }
}

export const voice = new Voice();
