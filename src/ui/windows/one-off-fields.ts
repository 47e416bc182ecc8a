// These fields are marked `data-one-off`: nothing is stored until a button takes their text, and redraws leave them alone.

/** The field of this name in the same `data-fields` group as a button. */
export const fieldNear = (button: Element, name: string): HTMLInputElement | null =>
  button.closest("[data-fields]")?.querySelector<HTMLInputElement>(`[data-one-off="${name}"]`) ?? null;

/** Empties the field at once, so that a second press finds nothing, and puts the text back unless `use` succeeds. */
export async function usingText(
  field: HTMLInputElement | null,
  use: (text: string) => Promise<unknown>,
): Promise<void> {
  const text = field?.value ?? "";
  if (field) field.value = "";
  let isUsed = false;
  try {
    isUsed = Boolean(await use(text));
  } finally {
    if (field && !isUsed) field.value ||= text;
  }
}
