// Says sorry, in the user's language, to a browser that cannot run the game. It has to run in any
// browser at all, so it is ES5 and is not bundled. scripts/browser-check.ts fills in the words.
(function () {
  /** @type {Record<string, Record<string, string>>} */
  var WORDS = {};
  var root = document.documentElement;
  var unloaded = false;

  function language() {
    var wanted = [(/[?&]lang=([\w-]+)/.exec(location.search) || [])[1]];
    try {
      wanted.push(JSON.parse(localStorage.getItem('rabbit-race.settings') || '{}').language);
    } catch (error) {
      // The browser's languages remain.
    }
    wanted = wanted.concat(navigator.languages || [navigator.language]);
    for (var i = 0; i < wanted.length; i++) {
      var tag = String(wanted[i]).toLowerCase();
      for (var code in WORDS) if (code.toLowerCase() === tag) return code;
      for (code in WORDS) if (code.split('-')[0] === tag.split('-')[0]) return code;
    }
    return 'en';
  }

  /** @param {'old' | 'unloaded'} why */
  function sorry(why) {
    if (root.hasAttribute('data-sorry')) return;
    var code = language();
    var page = document.createElement('main');
    var link = document.createElement('a');
    root.setAttribute('data-sorry', why);
    root.lang = code;
    page.style.cssText =
      'max-width:24em;margin:2em auto;padding:1em;background:white;color:black;font:22px/1.4 sans-serif';
    page.appendChild(document.createElement('h1')).textContent = WORDS[code].title;
    page.appendChild(document.createElement('p')).textContent = WORDS[code][why];
    page.appendChild(link).textContent = WORDS[code].paper;
    link.href = './print/rabbit-race-' + code + '-a4.pdf';
    document.body.appendChild(page);
  }

  var fit =
    'at' in Array.prototype &&
    'hasOwn' in Object &&
    'HTMLDialogElement' in window &&
    'AbortSignal' in window &&
    'throwIfAborted' in AbortSignal.prototype &&
    'Intl' in window &&
    'ListFormat' in Intl &&
    'DisplayNames' in Intl &&
    'BroadcastChannel' in window &&
    CSS.supports('height', '1dvh');
  if (!fit) sorry('old');

  window.addEventListener(
    'error',
    function (event) {
      if (event.target instanceof HTMLScriptElement) unloaded = true;
    },
    true
  );
  window.addEventListener('rabbit-race-failed', function () {
    sorry('unloaded');
  });
  window.addEventListener('load', function () {
    if (!root.hasAttribute('data-started')) sorry(unloaded ? 'unloaded' : 'old');
  });
})();
