import type { AmwActor } from "./documents/actor.ts";
import type { AmwItem } from "./documents/item.ts";
import type { CardModel } from "./models/card.ts";
import type { CharacterModel } from "../games/real-thing/character/model.ts";
import type { NpcModel } from "../games/real-thing/npc/model.ts";
import type { GearModel, MoveModel, PlaybookModel, ScriptModel } from "./models/content.ts";
import type { ExtraModel, VillainModel } from "../games/amw/foe/model.ts";
import type { MovieModel } from "../games/amw/movie/model.ts";
import type { RoleModel } from "../games/amw/role/model.ts";
import type { StarModel } from "../games/amw/star/model.ts";
import type { HouseRules } from "../engine/house-rules.ts";
import type { GameId } from "../engine/schema/constants.ts";

type HouseRuleSettings = { [K in keyof HouseRules as `amw-first-blood.${K}`]: HouseRules[K] };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  namespace Hooks {
    interface HookConfig {
      clientSettingChanged: (key: string) => void;
      openDetachedWindow: (id: string, view: Window) => void;
    }
  }
  interface DocumentClassConfig {
    Actor: typeof AmwActor<Actor.SubType>;
    Item: typeof AmwItem<Item.SubType>;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: AmwActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: AmwItem<SubType>;
  }
  interface DataModelConfig {
    Actor: {
      star: typeof StarModel;
      villain: typeof VillainModel;
      extra: typeof ExtraModel;
      movie: typeof MovieModel;
      character: typeof CharacterModel;
      npc: typeof NpcModel;
    };
    Item: {
      playbook: typeof PlaybookModel;
      script: typeof ScriptModel;
      move: typeof MoveModel;
      gear: typeof GearModel;
      role: typeof RoleModel;
    };
    ChatMessage: { card: typeof CardModel };
  }
  interface FlagConfig {
    User: { "amw-first-blood": { movie?: string; aim?: { foe: string; production: string; scene: number } } };
  }
  interface SettingConfig extends HouseRuleSettings {
    "amw-first-blood.game": GameId;
    "amw-first-blood.showChat": boolean;
    "amw-first-blood.titleCards": boolean;
    "amw-first-blood.premiseSeen": Record<string, boolean | undefined>;
    "amw-first-blood.showStrip": boolean;
    "amw-first-blood.showStripButton": boolean;
    "amw-first-blood.showStage": boolean;
    "core.uiConfig": { uiScale?: number };
    "core.photosensitiveMode": boolean;
    "amw-first-blood.stripPlace": Record<string, unknown>;
    "amw-first-blood.sound": boolean;
    "amw-first-blood.boundaries": Record<string, unknown>;
    "amw-first-blood.story": Record<string, unknown>;
    "amw-first-blood.recapsSeen": Record<string, { ending: string; at: number } | undefined>;
    "amw-first-blood.drafts": Record<string, string>;
    "amw-first-blood.reminders": Record<string, string>;
  }
}

declare global {
  namespace CONFIG {
    interface Queries {
      "amw-first-blood.ballot": (data: { box: string; asker: string; chosen: string }) => Promise<string>;
      "amw-first-blood.ballotClosed": (data: { box: string; isCalledOff: boolean }) => Promise<boolean>;
      "amw-first-blood.voterArrived": (data: { voter: string }) => Promise<boolean>;
      "amw-first-blood.voteCounted": (data: { box: string }) => Promise<boolean>;
    }
  }
}
