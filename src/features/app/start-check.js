// Says why Parlour cannot start: the browser is too old, or the first load was cut short. It is a
// plain old script, so that any browser runs it. The build fills in MESSAGES, by language.
/* global MESSAGES, CSS, document, location, navigator, window */
(function () {
  var app = document.getElementById('app');
  var words = MESSAGES[(navigator.language || '').slice(0, 2)] || MESSAGES.en;

  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    element.dir = 'auto';
    return element;
  }

  function tell(text) {
    var notice = add(app, 'main', '');
    notice.style.cssText = 'max-width:30em;margin:2em auto;padding:1em;font:1.2em/1.5 sans-serif';
    add(notice, 'h1', 'Parlour');
    add(notice, 'p', text).setAttribute('role', 'alert');
    return notice;
  }

  function onFailure(event) {
    var isScript = event.target === window || event.target.tagName === 'SCRIPT';
    if (app.firstChild || !isScript) return;
    var button = add(tell(words[1]), 'button', words[2]);
    button.style.cssText = 'margin-top:1em;padding:.6em 1em;border:1px solid;font:inherit';
    button.onclick = function () {
      location.reload();
    };
  }

  // The last of what Parlour needs to have come in Safari (16.4), Chrome (111) and Firefox (121).
  var isRecent =
    window.CompressionStream &&
    CSS.supports('color', 'color-mix(in srgb,red,red)') &&
    CSS.supports('selector(:has(a))');
  if (!isRecent) tell(words[0]);
  window.addEventListener('error', onFailure, true);
  window.addEventListener('unhandledrejection', onFailure);
})();
