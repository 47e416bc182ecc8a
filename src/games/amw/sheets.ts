// This game's sheets, as Foundry registers them. `ui/sheets/base-sheets.ts` says why their bodies are elsewhere.
import { templatePath } from "../../foundry/system.ts";
import type { ActorSheetBody } from "../../ui/sheets/actor-sheet.ts";
import { AmwActorSheet, AmwItemSheet } from "../../ui/sheets/base-sheets.ts";
import type { SheetBody } from "../../ui/sheets/sheet-body.ts";
import { movieWithId } from "./movie/current-model.ts";

export class StarSheet extends AmwActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 780, height: 720 } };

  static override PARTS = { body: { template: templatePath("amw/star/sheet") } };

  async loadBody(): Promise<ActorSheetBody> {
    return new (await import("./star/sheet.ts")).StarSheetBody(this);
  }
}

export class FoeSheet extends AmwActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 500, height: 620 } };

  static override PARTS = { body: { template: templatePath("amw/foe/sheet") } };

  async loadBody(): Promise<ActorSheetBody> {
    return new (await import("./foe/sheet.ts")).FoeSheetBody(this);
  }
}

export class MovieSheet extends AmwActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 1000, height: 720 } };

  static override PARTS = { body: { template: templatePath("amw/movie/sheet") } };

  async loadBody(): Promise<ActorSheetBody> {
    return new (await import("./movie/sheet.ts")).MovieSheetBody(this);
  }
}

export class RoleSheet extends AmwItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 440, height: 480 } };

  static override PARTS = { body: { template: templatePath("amw/role/sheet") } };

  async loadBody(): Promise<SheetBody> {
    return new (await import("./role/sheet.ts")).RoleSheetBody(this);
  }
}

/** Whoever is watching a movie's credits when the next one is made goes on to that one. */
export async function showInPlaceOfPrevious(actor: Actor.Implementation): Promise<void> {
  if (!actor.isType("movie")) return;
  const old = movieWithId(actor.system.previous)?.sheet;
  if (!old?.rendered) return;
  await old.close();
  await actor.sheet?.render(true);
}
