import { Roll } from "../core/dice.js";
import { fromUuidSync } from "../documents/uuid.js";
import { button, element, getDragEventData } from "./dom.js";

const LINK = /@UUID\[([^\]]+)\](?:\{([^}]*)\})?/g;
const INLINE_ROLL = /\[\[\/r(?:oll)? ([^\]]+)\]\]/g;

function drawLink(_match, uuid, label) {
  const target = fromUuidSync(uuid, { strict: false });
  const attributes = { class: target ? "content-link" : "content-link broken", draggable: "true" };
  const link = element("a", { ...attributes, "data-link": true, "data-uuid": uuid, html: label });
  if (label === undefined) link.textContent = target?.name ?? uuid;
  return link.outerHTML;
}

function drawRoll(written, rollData) {
  const { formula } = new Roll(written, rollData);
  return element("a", { class: "inline-roll", "data-formula": formula }, formula).outerHTML;
}

export class TextEditor {
  static implementation = TextEditor;
  static getDragEventData = getDragEventData;

  /** Draws links and `[[/r]]` rolls, and removes secrets. It does not sanitise. */
  static async enrichHTML(html, { secrets = false, rollData = {} } = {}) {
    const text = String(html ?? "")
      .replaceAll(LINK, drawLink)
      .replaceAll(INLINE_ROLL, (_match, formula) => drawRoll(formula, rollData));
    if (!text.includes("secret")) return text;
    const holder = element("template", { html: text });
    for (const secret of holder.content.querySelectorAll("section.secret")) {
      if (!secrets && !secret.matches(".revealed")) secret.remove();
      else secret.outerHTML = `<secret-block>${secret.outerHTML}</secret-block>`;
    }
    return holder.innerHTML;
  }
}

/** Adds its own button once, and leaves the write to whoever hears `change`. Viewers get the button too. */
const secretBlock = () =>
  class SecretBlock extends HTMLElement {
    #isDrawn = false;

    connectedCallback() {
      if (this.#isDrawn) return;
      this.#isDrawn = true;
      const label = this.querySelector(".secret.revealed") ? "Hide" : "Reveal";
      const announce = () => this.dispatchEvent(new Event("change", { bubbles: true }));
      this.querySelector(".secret").prepend(button(label, announce, { class: "reveal" }));
    }

    toggleRevealed(html) {
      const holder = element("template", { html });
      holder.content.getElementById(this.querySelector(".secret").id)?.classList.toggle("revealed");
      return holder.innerHTML;
    }
  };

/**
 * A form control that edits raw HTML in a text area. Like the real editor it opens late, rewrites loose text as
 * a paragraph, and fires `save` before `change`. Nothing is saved when it leaves the page.
 * What is typed in its source view reaches `value` only when that view is left, or at Save.
 */
const proseMirror = () =>
  class ProseMirror extends HTMLElement {
    static formAssociated = true;
    #saved;
    #input;

    get name() {
      return this.getAttribute("name");
    }

    get value() {
      return this.#input?.value ?? this.#saved ?? this.getAttribute("value") ?? "";
    }

    set disabled(isDisabled) {
      this.toggleAttribute("disabled", isDisabled);
    }

    connectedCallback() {
      if (!this.hasAttribute("toggled")) return void setTimeout(() => this.#edit());
      if (this.querySelector(".editor-content")) return;
      const toggle = button("Edit", () => this.matches(":disabled") || this.#edit(), { class: "toggle" });
      this.replaceChildren(element("div", { class: "editor-content" }, [...this.childNodes]), toggle);
    }

    disconnectedCallback() {
      this.#input = undefined;
    }

    #edit() {
      if (!this.isConnected) return;
      const attributes = {
        class: "editor-content",
        "aria-label": "Text",
        onchange: (event) => event.stopPropagation(),
      };
      const html = this.value.startsWith("<") ? this.value : `<p>${this.value}</p>`;
      this.#input = element("textarea", attributes, html);
      this.replaceChildren(
        this.#input,
        button("Source HTML", () => this.#toggleSource()),
        button("Save", () => this.#save()),
      );
      this.dispatchEvent(new Event("open"));
    }

    #toggleSource() {
      const source = this.querySelector("code-mirror");
      this.#input.hidden = this.classList.toggle("editing-source", !source);
      if (source) {
        this.#input.value = source.value;
        return source.remove();
      }
      const attributes = { "aria-label": "Source", onchange: (event) => event.stopPropagation() };
      const field = element("textarea", attributes, this.value);
      const view = element("code-mirror", { class: "source-editor" }, field);
      this.#input.after(Object.defineProperty(view, "value", { get: () => field.value }));
    }

    #save() {
      if (this.matches(".editing-source")) this.#toggleSource();
      const [before, after] = [this.#saved ?? this.getAttribute("value"), this.value];
      this.dispatchEvent(new Event("save", { bubbles: true }));
      this.#saved = after;
      if (after !== before) this.dispatchEvent(new Event("change", { bubbles: true }));
    }
  };

/** The elements of rich text, and the click on an inline roll. */
export function defineProseMirror() {
  customElements.define("prose-mirror", proseMirror());
  customElements.define("secret-block", secretBlock());
  document.addEventListener("click", ({ target }) => {
    if (target.matches?.("a.inline-roll")) void new Roll(target.dataset.formula).toMessage();
  });
}
