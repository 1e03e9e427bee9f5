// Holds what someone does before the WASM has arrived, and does it again afterwards.
{
  const root = document.documentElement;
  /** @type {Map<EventTarget, () => void>} */
  const held = new Map();

  /** @param {Event} event */
  const hold = (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (event.type === "input") {
      const { value, checked } = field;
      held.set(field, () => {
        if (field.type !== "file") Object.assign(field, { value, checked });
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      });
      return;
    }
    const button = field.closest("button");
    if (!button || button.matches("[popovertarget], form[action] *, form[method] *")) return;
    event.preventDefault();
    button.ariaBusy = "true";
    // Tapping again in impatience counts once.
    held.delete(button);
    held.set(button, () => {
      button.ariaBusy = null;
      if (button.isConnected) button.click();
    });
  };

  for (const type of ["click", "input"]) addEventListener(type, hold, true);
  new MutationObserver(async () => {
    for (const type of ["click", "input"]) removeEventListener(type, hold, true);
    for (const repeat of held.values()) {
      await new Promise((resolve) => setTimeout(resolve));
      repeat();
    }
  }).observe(root, { attributeFilter: ["data-hydrated"] });
}
