// What the keyboard does inside anything that we draw, and which keys are left to Foundry.

const CONTROLS = ":is(button, input, select, textarea):enabled, summary";

/** What Space acts on while it has the focus. */
const PRESSED_BY_SPACE = "button, summary, [role=button], [type=checkbox], [type=radio]";

/** Foundry binds Tab to the next token and Space to pause, and takes them from any control but a form's. */
function keepKeys(event: KeyboardEvent): void {
  const isPress = event.key === " " && (event.target as Element).matches(CONTROLS);
  if (isPress || event.key === "Tab") event.stopPropagation();
}

/** For what must be an image to Foundry and a button to the user. */
function pressByKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (!target.matches("[role=button]") || (event.key !== "Enter" && event.key !== " ")) return;
  event.preventDefault();
  event.stopPropagation();
  target.click();
}

/** Enter in a field that has words in it presses the button that its `data-enter` selects, within the same `data-fields` group. */
function pressFromField(event: KeyboardEvent): void {
  const field = event.target as HTMLInputElement;
  const selector = field.dataset["enter"];
  if (!selector || event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  if (!event.repeat && field.value.trim())
    field.closest("[data-fields]")?.querySelector<HTMLElement>(selector)?.click();
}

/** A key on a button that would spend something with its `data-needs` field empty goes to that field instead. */
function askForWords(event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLElement>("[data-needs]");
  const selector = `[data-one-off="${button?.dataset["needs"]}"]`;
  const field = button?.closest("[data-fields]")?.querySelector<HTMLInputElement>(selector);
  if (!field || field.value.trim() || event.detail > 0) return;
  event.stopImmediatePropagation();
  field.focus();
}

/**
 * A click leaves the focus on its button. Space, the Director's pause key, would then roll the move again or
 * press the Undo that took its place, and Foundry's other keys would be dead. A key press has no click count.
 */
function dropFocusAfterMouse(this: HTMLElement, event: MouseEvent): void {
  const focused = this.querySelector<HTMLElement>(":focus");
  if ((event.detail > 0 || event.type === "dragend") && focused?.matches(PRESSED_BY_SPACE)) focused.blur();
}

/** A fold that is marked `data-menu-fold` closes once one of its buttons is pressed. */
function closeMenu({ target }: MouseEvent): void {
  const menu = (target as Element).closest("button")?.closest("[data-menu-fold]");
  if (menu?.querySelector(":focus")) menu.querySelector("summary")?.focus();
  menu?.removeAttribute("open");
}

/** What can lie over one of our controls: a window, a menu on the stage, or a fold that opens over its neighbours. */
const COVERS = ".application, [role=dialog], [data-menu-fold] > div";

/** The stage and the recap lie under every window. So what covers the keyboard's focus fades until the focus moves on. */
function uncoverFocus({ target }: FocusEvent): void {
  const focused = target as HTMLElement;
  if (!focused.matches(":focus-visible:not(.application)")) return;
  const page = focused.ownerDocument;
  // The browser scrolls to the focus only after this event.
  requestAnimationFrame(() => {
    if (page.activeElement !== focused) return;
    const { x, y, width, height } = focused.getBoundingClientRect();
    const layers = page.elementsFromPoint(x + width / 2, y + height / 2);
    const fades = layers
      .slice(0, Math.max(0, layers.indexOf(focused)))
      .filter((layer) => layer.matches(COVERS) && !layer.contains(focused))
      .map((cover) => cover.animate({ opacity: 0.1, pointerEvents: "none" }, { fill: "forwards" }));
    if (fades.length === 0) return;
    const faded = new AbortController();
    faded.signal.onabort = () => fades.forEach((fade) => fade.cancel());
    for (const type of ["focusin", "focusout", "pointermove", "pointerdown"])
      page.addEventListener(type, () => faded.abort(), { capture: true, signal: faded.signal });
  });
}

/** Shares the keyboard with Foundry. Call it once on the root of anything that we draw. */
export function handleKeys(root: HTMLElement): void {
  root.addEventListener("keydown", keepKeys);
  root.addEventListener("keydown", pressByKey);
  root.addEventListener("keydown", pressFromField);
  root.addEventListener("focusin", uncoverFocus);
  root.addEventListener("click", closeMenu);
  root.addEventListener("click", askForWords, { capture: true });
  // Before the click's own action, which may note where the focus is so as to hand it back.
  for (const type of ["click", "auxclick", "dragend"] as const)
    root.addEventListener(type, dropFocusAfterMouse, { capture: true });
}
