/**
 * A speech engine that takes notes. It stands alone, so that it can also be sent into a page.
 * `reports` lists the events that it sends; `gesture` makes it deaf until woken in a tap, as iOS is.
 */
export function fakeEngine({
  voices,
  delay = 0,
  length = 200,
  reports = ['start', 'end'],
  broken = [],
  gesture = false,
}) {
  const notes = { voices, asked: [], heard: [], overlaps: 0, current: null };
  let awake = !gesture;
  let jammed = false;
  globalThis.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const engine = {
    getVoices: () => notes.voices,
    cancel: () => (notes.current = null),
    speak(utterance) {
      awake ||= ['click', 'touchend', 'keydown'].includes(globalThis.event?.type);
      // As speech-dispatcher does.
      jammed ||= !utterance.text;
      if (!awake || jammed || utterance.volume === 0) return;
      if (notes.current) notes.overlaps++;
      if (broken.includes(utterance.voice.name))
        return void setTimeout(() => utterance.onerror({ error: 'language-unavailable' }));
      notes.current = utterance;
      notes.asked.push(`${utterance.voice.name}: ${utterance.text}`);
      const heard = { text: utterance.text };
      const at = (time, event, act) =>
        setTimeout(() => {
          if (notes.current !== utterance) return;
          act();
          if (reports.includes(event)) utterance[`on${event}`]();
        }, time);
      at(delay, 'start', () => (heard.from = Date.now()));
      at(delay + length, 'end', () => {
        notes.heard.push(heard);
        notes.current = null;
      });
    },
  };
  return { engine, notes };
}
