// These run in the page, each given one window or card. They may use nothing from outside themselves.

/** Controls that are cut off or out of sideways reach. With `words`, also those that cut off their own text. */
export function clippedControls(root: Element, words: boolean): string[] {
  const pen = document.createElement("canvas").getContext("2d")!;
  const cutsItsWords = (control: HTMLElement): boolean => {
    // A figure is meant to spill out of its button.
    if (control.matches(".amw-stage-person")) return false;
    if (!control.matches("select, input, textarea"))
      return (
        control.clientWidth > 0 &&
        (control.scrollWidth > control.clientWidth + 1 || control.scrollHeight > control.clientHeight + 3)
      );
    const style = getComputedStyle(control);
    const { selectedOptions, placeholder, value } = control as HTMLSelectElement & HTMLInputElement;
    pen.font = style.font;
    const room = control.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const text = selectedOptions?.[0]?.text ?? (value ? "" : placeholder);
    return pen.measureText(text).width > Math.max(0, room) + 1;
  };
  const isCutOff = (control: HTMLElement): boolean => {
    const box = control.getBoundingClientRect();
    let canScroll = false;
    for (let frame = control.parentElement; frame && root.contains(frame); frame = frame.parentElement) {
      const { overflowY } = getComputedStyle(frame);
      if (overflowY === "visible" && frame !== root) continue;
      const edge = frame.getBoundingClientRect();
      canScroll ||= overflowY === "auto";
      if (box.left < edge.left - 1 || box.right > edge.right + 1) return true;
      if (!canScroll && (box.top < edge.top - 1 || box.bottom > edge.bottom + 1)) return true;
    }
    return false;
  };
  return [...root.querySelectorAll<HTMLElement>("button, input, select, textarea, summary, label")]
    .filter((control) => control.checkVisibility() && !control.closest(".window-header, .amw-unseen"))
    .filter((control) => isCutOff(control) || (words && cutsItsWords(control)))
    .map((control) => control.outerHTML.slice(0, 160));
}

/** Everything that a user could read or hear, the frame's own words aside. */
export function wordsIn(root: Element): string {
  const ours = root.querySelector(".window-content") ?? root;
  const attributes = ["aria-label", "aria-description", "alt", "title", "placeholder", "data-tooltip"];
  return [ours, ...ours.querySelectorAll("*")]
    .filter((element) => !element.closest(".form-footer"))
    .flatMap((element) => [
      ...attributes.map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((node) => node.nodeValue),
    ])
    .join(" ");
}

/** The colours of everything inside the frame, as one string. */
export function paletteOf(root: Element): string {
  const ours = root.querySelector(".window-content") ?? root;
  return [...ours.querySelectorAll("*")]
    .filter((element) => !element.closest(".form-footer"))
    .map((element) => getComputedStyle(element))
    .map(({ color, backgroundColor, borderBottomColor }) => color + backgroundColor + borderBottomColor)
    .join();
}

/** Text under 4.5:1 against the nearest solid ground. Unlike axe, it also judges disabled controls. */
export function faintText(root: Element): string[] {
  const channels = (colour: string) => colour.match(/[\d.]+/g)!.map(Number);
  const luminance = (colour: string): number => {
    const [red = 0, green = 0, blue = 0] = channels(colour)
      .map((value) => (colour.startsWith("rgb") ? value / 255 : value))
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const groundOf = (element: Element): string => {
    const { backgroundColor } = getComputedStyle(element);
    const isSolid = (channels(backgroundColor)[3] ?? 1) === 1;
    return isSolid || !element.parentElement ? backgroundColor : groundOf(element.parentElement);
  };
  const hasText = (element: Element): boolean =>
    element.matches("select, textarea, [type=text], [type=number]") ||
    [...element.childNodes].some((node) => node.nodeValue?.trim());
  return [...root.querySelectorAll("*")]
    .filter((element) => hasText(element) && element.checkVisibility() && !element.matches(".amw-unseen"))
    .filter((element) => {
      const ratio = luminance(getComputedStyle(element).color) / luminance(groundOf(element));
      return Math.max(ratio, 1 / ratio) < 4.5;
    })
    .map((element) => element.outerHTML.slice(0, 160));
}

/** The host's elements whose styles change when the system's stylesheet is taken away. */
export function restyledHost(body: Element): string[] {
  const ours =
    ".amw .window-content, .amw-card, .amw-sidebar, .amw-overlay, .amw-strip-room, .amw-stage, .amw-announcer";
  const theirs = [...body.querySelectorAll("*")].filter((element) => !element.closest(ours));
  // Sizes follow from what is inside, and the system's own variables and colour scheme draw nothing by themselves.
  const looks =
    /^(color$|background|font|border.*(color|style|radius)|padding|text-|display|box-shadow|opacity)/;
  const names = [...getComputedStyle(body)].filter((name) => looks.test(name));
  const read = () =>
    theirs
      .map((element) => getComputedStyle(element))
      .map((style) => names.map((name) => style.getPropertyValue(name)).join());
  const sheet = [...document.styleSheets].find(({ ownerNode }) =>
    ownerNode?.textContent?.includes("systems/"),
  )!;
  const styled = read();
  sheet.disabled = true;
  const bare = read();
  sheet.disabled = false;
  return theirs
    .filter((_, index) => styled[index] !== bare[index])
    .map((element) => element.outerHTML.slice(0, 160));
}
