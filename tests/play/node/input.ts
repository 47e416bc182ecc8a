// The events that a browser sends for a user's mouse and keys.

const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

/** Fields that were typed in, and owe a `change` when they lose the focus. */
const edited = new WeakSet<Element>();

export function fire(element: Element, type: string, init: object = {}, kind = "Event"): boolean {
  const EventClass = (element.ownerDocument.defaultView as any)[kind];
  return element.dispatchEvent(new EventClass(type, { bubbles: true, cancelable: true, ...init }));
}

function commit(field: Element | null): void {
  if (field && edited.delete(field)) fire(field, "change");
}

export function blur(element: Element | null): void {
  commit(element);
  (element as HTMLElement | null)?.blur();
}

export function focus(element: Element): void {
  const { activeElement } = element.ownerDocument;
  if (activeElement === element) return;
  blur(activeElement);
  element.closest<HTMLElement>("a, button, input, select, summary, textarea, [tabindex]")?.focus();
}

export function click(
  element: Element,
  { button = "left", detail = 1, modifiers = [] as string[] } = {},
): void {
  const keys = { shiftKey: modifiers.includes("Shift"), altKey: modifiers.includes("Alt") };
  const init = { button: button === "right" ? 2 : 0, detail, ...keys };
  fire(element, "pointerdown", init, "PointerEvent");
  focus(element);
  fire(element, "pointerup", init, "PointerEvent");
  fire(element, button === "right" ? "contextmenu" : "click", init, "PointerEvent");
}

export function fill(field: Element, text: string): void {
  focus(field);
  const input = field as HTMLInputElement;
  Object.defineProperties(field, {
    selectionStart: { value: 0, configurable: true },
    selectionEnd: { value: input.value.length, configurable: true },
  });
  const isAllowed = fire(field, "beforeinput", { data: text, inputType: "insertText" }, "InputEvent");
  for (const end of ["selectionStart", "selectionEnd"]) Reflect.deleteProperty(field, end);
  if (!isAllowed) return;
  const kept = text.slice(0, Number(field.getAttribute("maxlength") ?? text.length));
  if (input.value !== kept) edited.add(field);
  input.value = kept;
  fire(field, "input");
}

export function choose(select: HTMLSelectElement, option: HTMLOptionElement): void {
  select.selectedIndex = [...select.options].indexOf(option);
  fire(select, "input");
  fire(select, "change");
}

/** Tab only leaves the field: where the focus goes next is for a browser's test. */
export function press(element: Element, key: string): void {
  if (!["Enter", "Tab", "Escape"].includes(key)) throw new Error(`The key ${key} needs a browser`);
  if (!fire(element, "keydown", { key, code: key }, "KeyboardEvent")) return;
  if (key === "Tab") blur(element);
  if (key !== "Enter") return;
  if (element.matches("button")) return click(element, { detail: 0 });
  if (!element.matches(TEXT_FIELDS) || element.matches("textarea")) return;
  commit(element);
  const submit = element.closest("form")?.querySelector("button:not([type=button])");
  if (submit) fire(submit, "click", {}, "PointerEvent");
}

export function drag(from: Element, to: Element): void {
  const dataTransfer = new (from.ownerDocument.defaultView as any).DataTransfer();
  const send = (target: Element, type: string) => fire(target, type, { dataTransfer }, "DragEvent");
  send(from.closest("[draggable=true]") ?? from, "dragstart");
  send(to, "dragover");
  send(to, "drop");
}
