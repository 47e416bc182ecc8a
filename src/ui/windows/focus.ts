// Where the focus goes when a window opens or closes, and when a redraw takes the focused control away.

const OPEN_TAB = ".tabs [aria-pressed=true]";

/** Where the focus may be put unasked, since Enter there ends and spends nothing. */
const HARMLESS =
  ":is(input, select, textarea, button[data-reads]:not([data-choice]), [data-action^=undo]):enabled, summary";

function focusOn(element: HTMLElement, preventScroll = true): boolean {
  element.focus({ preventScroll });
  return element.matches(":focus");
}

/** Focuses a container itself. Tab then starts inside it, and Enter or Space presses nothing. */
export function focusWhole(element: HTMLElement): void {
  element.tabIndex = -1;
  focusOn(element);
}

/** Puts the focus on the first harmless control in `element`, and scrolls to it. Gives false if there is none. */
const focusHarmless = (element: Element): boolean =>
  [OPEN_TAB, HARMLESS]
    .flatMap((kind) => [...element.querySelectorAll<HTMLElement>(kind)])
    .some((control) => focusOn(control, false));

/** If a redraw takes the focused control away, or turns it into another, the focus goes to a harmless one nearby. */
export function keepingFocus(root: Element, redraw: () => void): void {
  const trail: HTMLElement[] = [];
  for (let at = root.querySelector<HTMLElement>(":focus"); at && root.contains(at); at = at.parentElement)
    trail.push(at);
  const [focused, ...around] = trail;
  const action = focused?.dataset["action"];
  redraw();
  if (!focused || (focused.dataset["action"] === action && focusOn(focused))) return;
  if (!around.filter(({ isConnected }) => isConnected).some(focusHarmless)) focusWhole(root as HTMLElement);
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
