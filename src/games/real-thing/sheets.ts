// This game's sheets, as Foundry registers them. `ui/sheets/base-sheets.ts` says why their bodies are elsewhere.
import { templatePath } from "../../foundry/system.ts";
import type { ActorSheetBody } from "../../ui/sheets/actor-sheet.ts";
import { AmwActorSheet } from "../../ui/sheets/base-sheets.ts";

export class CharacterSheet extends AmwActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["amw-sober"], position: { width: 780, height: 720 } };

  static override PARTS = { body: { template: templatePath("real-thing/character/sheet") } };

  async loadBody(): Promise<ActorSheetBody> {
    return new (await import("./character/sheet.ts")).CharacterSheetBody(this);
  }
}

export class NpcSheet extends AmwActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["amw-sober"], position: { width: 460, height: 500 } };

  static override PARTS = { body: { template: templatePath("real-thing/npc/sheet") } };

  async loadBody(): Promise<ActorSheetBody> {
    return new (await import("./npc/sheet.ts")).NpcSheetBody(this);
  }
}
