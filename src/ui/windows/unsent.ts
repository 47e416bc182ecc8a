// A field that is marked `data-one-off` is stored nowhere until a button takes its value. Only the open tab is drawn,
// so a window remembers what these fields hold, and gives it back when they are drawn again.

type Field = HTMLInputElement | HTMLSelectElement;

/** A field's name, with the keys of all that it is inside. */
function addressOf(element: Element | null, root: Element): string {
  if (!element || element === root) return "";
  const own = ["data-key", "data-slug", "data-one-off"].map((name) => element.getAttribute(name) ?? "");
  return [addressOf(element.parentElement, root), ...own].filter(Boolean).join(" ");
}

const fieldsIn = (root: Element): Field[] => [
  ...root.querySelectorAll<Field>(":is(input, select)[data-one-off]"),
];

const isChanged = (field: Field): boolean =>
  "options" in field
    ? field.selectedIndex !==
      Math.max(
        0,
        [...field.options].findIndex(({ defaultSelected }) => defaultSelected),
      )
    : field.value !== field.defaultValue;

const canHold = (field: Field, value: string): boolean =>
  !("options" in field) || [...field.options].some((option) => option.value === value);

/** `unsent` is the window's own memory, by each field's address. */
export function keepingUnsent(root: Element, unsent: Map<string, string>, redraw: () => void): void {
  const before = fieldsIn(root);
  for (const field of before) {
    if (isChanged(field)) unsent.set(addressOf(field, root), field.value);
    else unsent.delete(addressOf(field, root));
  }
  redraw();
  for (const field of fieldsIn(root).filter((each) => !before.includes(each))) {
    const value = unsent.get(addressOf(field, root));
    if (value !== undefined && canHold(field, value)) field.value = value;
  }
}
