// Holds what someone does before the WASM has arrived, and does it again afterwards.
{
  const TYPES = ["click", "input", "submit"];
  const root = document.documentElement;
  /** @type {Map<EventTarget, () => void>} */
  const held = new Map();

  /** @param {Event} event */
  const hold = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.type === "input") {
      const field = /** @type {HTMLInputElement} */ (target);
      const { value, checked } = field;
      held.set(field, () => {
        if (field.type !== "file") Object.assign(field, { value, checked });
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      });
      return;
    }
    // A search box has no button for Enter to press.
    if (target instanceof HTMLFormElement && event.type === "submit") {
      if (target.matches("[action], [method]")) return;
      event.preventDefault();
      held.set(target, () => target.requestSubmit());
      return;
    }
    // Leaving would drop a tap that is waiting, so then a link waits too.
    const isWaiting = document.querySelector("[aria-busy]") !== null;
    const button = /** @type {HTMLButtonElement | null} */ (
      target.closest(isWaiting ? "button, a" : "button")
    );
    if (!button || button.matches("[popovertarget], form[action] *, form[method] *")) return;
    event.preventDefault();
    // Only a field's last value is kept, so a form that has been sent takes no more typing.
    const sent = button.type === "submit" ? (button.form?.querySelectorAll("input, textarea") ?? []) : [];
    /** @param {boolean} isHeld */
    const mark = (isHeld) => {
      button.ariaBusy = isHeld ? "true" : null;
      for (const it of sent) it.toggleAttribute("readonly", isHeld);
    };
    mark(true);
    // Tapping again in impatience counts once.
    held.delete(button);
    held.set(button, () => {
      mark(false);
      if (button.isConnected) button.click();
    });
  };

  for (const type of TYPES) addEventListener(type, hold, true);
  new MutationObserver(async () => {
    for (const type of TYPES) removeEventListener(type, hold, true);
    for (const repeat of held.values()) {
      await new Promise((resolve) => setTimeout(resolve));
      repeat();
    }
  }).observe(root, { attributeFilter: ["data-hydrated"] });
}
