// toolbar.js
window.connectToolbar = (game, toolbar) => {
  function draw() {
    const { main, others } = game.offers;
    const offers = main ? [main, ...others] : others;
    // The buttons are reused, and never `disabled`, so that the keyboard's focus stays on them.
    while (toolbar.children.length > offers.length) toolbar.lastElementChild.remove();
    offers.forEach(({ action, label, disabled }, at) => {
      const button = toolbar.children[at] ?? toolbar.appendChild(document.createElement('button'));
      button.type = 'button';
      button.textContent = label;
      button.ariaDisabled = disabled;
      button.ariaPressed = action === 'sound' ? game.sound : null;
      button.onclick = () => game.press(action);
    });
  }
  game.addEventListener('clock-change', draw);
  draw();
};
