import { DialogV2 } from "./dialog.js";
import { element } from "./dom.js";

/** There are no files to browse, so the user types a path. */
export async function askForImage(value = "") {
  const input = element("input", { type: "text", name: "src", value });
  const content = element("div", {}, element("label", {}, "Image path", input));
  return (await DialogV2.input({ window: { title: "Choose an image" }, content }))?.src;
}

export class FilePicker {
  static implementation = FilePicker;

  constructor(options) {
    this.options = options;
  }

  /** It resolves once the picker is open, and calls back only if something is chosen. */
  async browse() {
    void askForImage(this.options.current).then((path) => path && this.options.callback(path));
  }
}
