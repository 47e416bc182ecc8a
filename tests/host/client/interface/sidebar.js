import { button, element } from "../applications/dom.js";
import { Hooks } from "../core/hooks.js";
import { ui } from "../core/state.js";

const TABS = {
  chat: "Chat",
  actors: "Actors",
  items: "Items",
  journal: "Journal",
  compendium: "Packs",
  settings: "Settings",
};

/** Starts closed, as Foundry's does at every load. A click on a tab opens it, and `changeTab` does not. */
export class Sidebar {
  tabGroups = { primary: "chat" };
  rendered = false;

  #content = element(
    "div",
    { id: "sidebar-content" },
    Object.keys(TABS).map((id) => element("section", { id, hidden: id !== "chat" })),
  );

  element = element(
    "aside",
    { id: "sidebar" },
    element(
      "nav",
      { id: "sidebar-tabs" },
      Object.entries(TABS).map(([id, label]) =>
        button(label, () => this.#onClickTab(id), { "data-tab": id, "aria-pressed": String(id === "chat") }),
      ),
      button("⇆", () => this.#toggle(!this.expanded), { "aria-label": "Open or close the sidebar" }),
    ),
    this.#content,
  );

  get expanded() {
    return this.#content.classList.contains("expanded");
  }

  draw() {
    document.getElementById("sidebar").replaceWith(this.element);
    this.rendered = true;
    Hooks.callAll("renderSidebar", this, this.element);
  }

  expand() {
    this.#toggle(true);
  }

  collapse() {
    this.#toggle(false);
  }

  changeTab(chosen, group) {
    this.#mustBeDrawn();
    if (group !== "primary" || !(chosen in TABS))
      throw new Error(`No tab "${chosen}" in the group "${group}"`);
    this.tabGroups.primary = chosen;
    for (const id of Object.keys(TABS)) {
      document.getElementById(id).hidden = id !== chosen;
      this.element.querySelector(`nav [data-tab="${id}"]`).ariaPressed = String(id === chosen);
    }
    if (chosen === "settings") void ui.settings.render();
    ui.chat.placeChatBox();
    Hooks.callAll("changeSidebarTab", ui[chosen]);
  }

  #mustBeDrawn() {
    if (!this.rendered) throw new Error("The sidebar is not drawn yet");
  }

  #toggle(expanded) {
    this.#mustBeDrawn();
    this.#content.classList.toggle("expanded", expanded);
    ui.chat.placeChatBox();
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  #onClickTab(id) {
    this.changeTab(id, "primary");
    this.expand();
    if (id === "chat") void ui.chat.scrollBottom();
  }
}
