import { DialogV2 } from "../applications/dialog.js";
import { button, dropTarget, element, startDrag } from "../applications/dom.js";
import { documentClassOf, game } from "../core/state.js";
import { fromUuid } from "../documents/uuid.js";
import { Panel, PlainWindow } from "./panel.js";

const byName = (a, b) => (a.name ?? "").localeCompare(b.name ?? "");
const draggable = (data) => ({ draggable: "true", ondragstart: (event) => startDrag(event, data) });

export async function openSheet(uuid) {
  await (await fromUuid(uuid))?.sheet.render({ force: true });
}

/** Entries are documents or index rows. One whose folder is unknown is listed at the top level. */
function drawTree(type, entries, folders, drawTools = () => []) {
  const known = new Set(folders.map(({ id }) => id));
  const parentOf = (entry) => ((id) => (known.has(id) ? id : null))((entry._source ?? entry).folder);
  const drawEntry = (entry) =>
    element(
      "li",
      { class: "directory-item entry", "data-entry-id": entry._id, ...draggable({ type, uuid: entry.uuid }) },
      element(
        "a",
        { class: "entry-name", href: "#", draggable: "false", onclick: () => void openSheet(entry.uuid) },
        entry.name,
      ),
      drawTools(entry),
    );
  const drawFolder = (folder) =>
    element(
      "li",
      { class: "directory-item folder", "data-folder-id": folder.id },
      element("header", { class: "folder-header", ...draggable(folder.toDragData()) }, folder.name),
      element("ol", { class: "subdirectory" }, drawLevel(folder.id)),
    );
  const drawLevel = (id) => [
    ...folders
      .filter((folder) => parentOf(folder) === id)
      .toSorted(byName)
      .map(drawFolder),
    ...entries
      .filter((entry) => parentOf(entry) === id)
      .toSorted(byName)
      .map(drawEntry),
  ];
  return element("ol", { class: "directory-list" }, drawLevel(null));
}

function drawHeader(...actions) {
  return element(
    "header",
    { class: "directory-header flexcol" },
    element("div", { class: "header-actions action-buttons" }, actions),
    element("search", {}, element("input", { type: "search", "aria-label": "Search", disabled: true })),
  );
}

function drawTools(entry) {
  if (!game.user.isGM) return [];
  const duplicate = () => void entry.clone({ name: `${entry.name} (Copy)` }, { save: true });
  const remove = async () =>
    (await DialogV2.confirm({ window: { title: `Delete ${entry.name}?` } })) && entry.delete();
  return [
    button("+", duplicate, { "aria-label": "Duplicate entry" }),
    button("×", remove, { "aria-label": "Delete entry" }),
  ];
}

class DocumentDirectory extends Panel {
  static DEFAULT_OPTIONS = { classes: ["sidebar-tab", "directory"] };

  async _renderHTML() {
    const { type } = this.options;
    const Class = documentClassOf(type);
    const create = button(`Create ${type}`, () => void Class.createDialog(), { class: "create-entry" });
    const entries = game.collections.get(type).filter((entry) => entry.visible);
    const folders = game.folders.filter((folder) => folder.type === type);
    return [
      drawHeader(Class.canUserCreate(game.user) && create),
      drawTree(type, entries, folders, drawTools),
      element("footer", { class: "directory-footer" }),
    ];
  }

  async _onFirstRender() {
    Object.assign(
      this.element,
      dropTarget((data) => this.#import(data)),
    );
  }

  async #import({ type, uuid }) {
    const dropped = type === this.options.type && (await fromUuid(uuid));
    if (!dropped) return;
    if (dropped.isEmbedded) await dropped.constructor.create(dropped.toObject());
    else if (dropped.pack)
      await game.collections.get(type).importFromCompendium(dropped.compendium, dropped.id);
  }
}

export class ActorDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "actors", type: "Actor" };
}

export class ItemDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "items", type: "Item" };
}

export class JournalDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "journal", type: "JournalEntry" };
}

class Compendium extends PlainWindow {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory"],
    position: { width: 300, height: 600, left: 8, top: 40 },
  };

  async _renderHTML() {
    const { documentName, index, folders } = this.options.pack;
    return [drawTree(documentName, index.contents, folders.contents)];
  }

  async _onFirstRender() {
    const { pack } = this.options;
    const accept = async ({ type, uuid }) => {
      const dropped = type === pack.documentName && (await fromUuid(uuid));
      if (dropped && dropped.pack !== pack.collection) await pack.importDocument(dropped);
    };
    Object.assign(this.element, dropTarget(accept));
  }
}

export class CompendiumDirectory extends Panel {
  static DEFAULT_OPTIONS = { id: "compendium", classes: ["sidebar-tab", "directory"] };

  #windows = new Map();

  openPack(pack) {
    const options = {
      id: `compendium-${pack.collection.replace(".", "_")}`,
      pack,
      window: { title: pack.title },
    };
    if (!this.#windows.has(pack)) this.#windows.set(pack, new Compendium(options));
    void this.#windows.get(pack).render({ force: true });
  }

  async _renderHTML() {
    for (const open of this.#windows.values()) void open.render();
    const drawPack = (pack) =>
      element(
        "li",
        {
          class: "directory-item compendium",
          "data-pack": pack.collection,
          onclick: () => this.openPack(pack),
        },
        element("a", { class: "entry-name", href: "#" }, pack.title),
      );
    const packs = game.packs.filter((pack) => pack.visible);
    const folders = game.system.packFolders ?? [];
    const isIn = (folder, { metadata }) =>
      metadata.packageType === "system" && folder.packs.includes(metadata.name);
    const drawFolder = (folder) =>
      element(
        "li",
        { class: "directory-item folder" },
        element("header", { class: "folder-header" }, folder.name),
        element("ol", { class: "subdirectory" }, packs.filter((pack) => isIn(folder, pack)).map(drawPack)),
      );
    const loose = packs.filter((pack) => !folders.some((folder) => isIn(folder, pack)));
    const list = element("ol", { class: "directory-list" }, folders.map(drawFolder), loose.map(drawPack));
    return [drawHeader(), list, element("footer", { class: "directory-footer" })];
  }
}
