const CONTROLS = ":is(button, input, select, textarea):enabled, summary";
const OPEN_TAB = ".tabs [aria-pressed=true]";

/** What Space acts on while it has the focus. */
const PRESSED_BY_SPACE = "button, summary, [role=button], [type=checkbox], [type=radio]";

function focusOn(element: HTMLElement): boolean {
  element.focus({ preventScroll: true });
  return element.matches(":focus");
}

/** Focuses a container itself. Tab then starts inside it, and Enter or Space presses nothing. */
function focusWhole(element: HTMLElement): void {
  element.tabIndex = -1;
  focusOn(element);
}

/** If a redraw takes the focused control away, the focus goes to the nearest one that is left. */
export function keepingFocus(root: Element, redraw: () => void): void {
  const trail: HTMLElement[] = [];
  for (let at = root.querySelector<HTMLElement>(":focus"); at && root.contains(at); at = at.parentElement)
    trail.push(at);
  redraw();
  const [focused, ...around] = trail;
  if (!focused || focusOn(focused)) return;
  const nearest = around
    .filter(({ isConnected }) => isConnected)
    .flatMap((each) => [OPEN_TAB, CONTROLS].flatMap((kind) => [...each.querySelectorAll<HTMLElement>(kind)]));
  if (!nearest.some(focusOn)) focusWhole(root as HTMLElement);
}

/** Moves the focus into a new window, unless the user is typing. Gives the function that hands it back. */
export function borrowFocus(content: HTMLElement): () => void {
  const page = content.ownerDocument;
  const previous = page.activeElement as HTMLElement | null;
  if (!previous?.matches(":read-write")) focusWhole(content);
  const previousRef = previous && new WeakRef(previous);
  return () => {
    if (page.activeElement === page.body || content.matches(":focus-within")) previousRef?.deref()?.focus();
  };
}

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

/** Enter in a field presses the button that its `data-enter` selects, within the same `data-fields` group. */
function pressFromField(event: KeyboardEvent): void {
  const field = event.target as HTMLElement;
  const selector = field.dataset["enter"];
  if (!selector || event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  if (!event.repeat) field.closest("[data-fields]")?.querySelector<HTMLElement>(selector)?.click();
}

/**
 * A click leaves the focus on its button. Space, the Director's pause key, would then roll the move again or
 * press the Undo that took its place, and Foundry's other keys would be dead. A key press has no click count.
 */
function dropFocusAfterMouse(this: HTMLElement, event: MouseEvent): void {
  const focused = this.querySelector<HTMLElement>(":focus");
  if ((event.detail > 0 || event.type === "dragend") && focused?.matches(PRESSED_BY_SPACE)) focused.blur();
}

/** Shares the keyboard with Foundry. Call it once on the root of anything that we draw. */
export function handleKeys(root: HTMLElement): void {
  root.addEventListener("keydown", keepKeys);
  root.addEventListener("keydown", pressByKey);
  root.addEventListener("keydown", pressFromField);
  // Before the click's own action, which may note where the focus is so as to hand it back.
  for (const type of ["click", "auxclick", "dragend"] as const)
    root.addEventListener(type, dropFocusAfterMouse, { capture: true });
}
