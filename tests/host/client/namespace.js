import { mapValues } from "es-toolkit";
import { isPlain } from "../common/changes.ts";
import { LEVELS, ROLES } from "../common/permissions.ts";
import { ApplicationV2, DETACHING, instances } from "./applications/application.js";
import { DialogV2 } from "./applications/dialog.js";
import { cleanHTML } from "./applications/dom.js";
import { FilePicker } from "./applications/file-picker.js";
import { FormDataExtended } from "./applications/form-data.js";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.js";
import { DocumentSheetConfig } from "./applications/sheet-registry.js";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./applications/sheets.js";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./applications/templates.js";
import { TextEditor } from "./applications/text-editor.js";
import { Collection } from "./core/collection.js";
import { Die, Roll } from "./core/dice.js";
import { strict } from "./core/faults.js";
import { Hooks } from "./core/hooks.js";
import { i18n } from "./core/i18n.js";
import { utilities } from "./core/objects.js";
import { CONFIG, documentClassOf, game, isV14, ui } from "./core/state.js";
import * as fields from "./data/fields.js";
import { DataModel, TypeDataModel } from "./data/model.js";
import { deletion, ForcedDeletion, ForcedReplacement } from "./data/operators.js";
import { ActiveEffect } from "./documents/active-effect.js";
import { Actor, Item } from "./documents/actor.js";
import { applyMode, ChatMessage, MESSAGE_MODES, ROLL_MODES } from "./documents/chat-message.js";
import { CompendiumCollection } from "./documents/collections.js";
import { Document } from "./documents/document.js";
import * as minorDocuments from "./documents/minor-documents.js";
import { describeCanvas, Scene, TokenDocument } from "./documents/scene.js";
import { User } from "./documents/user.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";
import { PROFILES } from "./profiles.js";

const DOCUMENTS = { ActiveEffect, Actor, Item, ChatMessage, User, Scene, TokenDocument, ...minorDocuments };

const CONSTANTS = {
  DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
  USER_ROLES: ROLES,
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
};

function strictTree(name, tree) {
  const branch = (value, key) => (isPlain(value) ? strictTree(`${name}.${key}`, value) : value);
  return strict(name, mapValues(tree, branch));
}

const labelled = (modes) => mapValues(modes, (_audience, mode) => ({ label: mode }));

function addGeneration(foundry, globals) {
  if (!isV14()) {
    ChatMessage.applyRollMode = applyMode;
    CONFIG.Dice.rollModes = labelled(ROLL_MODES);
    globals.CONST.DICE_ROLL_MODES = {
      PUBLIC: "publicroll",
      PRIVATE: "gmroll",
      BLIND: "blindroll",
      SELF: "selfroll",
    };
    return;
  }
  ChatMessage.applyMode = applyMode;
  CONFIG.ChatMessage.modes = labelled(MESSAGE_MODES);
  foundry.data.operators = { ForcedDeletion, ForcedReplacement };
  Object.assign(ApplicationV2.prototype, DETACHING);
  Object.assign(globals, { _del: deletion, _replace: ForcedReplacement.create, _loc: i18n.format });
}

/** Puts Foundry's names on `globalThis`. Nothing here touches the DOM until it is called. */
export function installGlobals(profile = "strict") {
  for (const documentClass of Object.values(DOCUMENTS))
    CONFIG[documentClass.documentName] = { documentClass };
  for (const type of Object.keys(game.documentTypes))
    Object.assign(CONFIG[type], { dataModels: {}, typeLabels: {} });
  CONFIG.Actor.trackableAttributes = {};

  const foundry = {
    abstract: { DataModel, TypeDataModel, Document },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig, FilePicker },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      instances,
      sheets: { ActorSheetV2, ItemSheetV2 },
      ux: { FormDataExtended, TextEditor },
    },
    data: { fields: { ...fields } },
    dice: { Roll, terms: { Die } },
    documents: { ...DOCUMENTS, collections: { CompendiumCollection } },
    helpers: { Hooks },
    utils: { ...utilities, Collection, cleanHTML, fromUuid, fromUuidSync },
  };
  const lookUps = { fromUuid, fromUuidSync, getDocumentClass: documentClassOf };
  const globals = {
    ...DOCUMENTS,
    ...lookUps,
    Roll,
    Handlebars,
    Hooks: strict("Hooks", Hooks),
    CONST: { ...CONSTANTS },
  };
  addGeneration(foundry, globals);
  PROFILES[profile](foundry, globals);

  for (const key of ["Dice", "sounds", ...Object.keys(game.documentTypes)])
    CONFIG[key] = strict(`CONFIG.${key}`, CONFIG[key]);
  Object.assign(globalThis, globals, {
    foundry: strictTree("foundry", { ...foundry, CONST: globals.CONST }),
    CONST: strictTree("CONST", globals.CONST),
    CONFIG: strict("CONFIG", CONFIG),
    game: strict("game", game),
    ui: strict("ui", ui),
    canvas: strict("canvas", describeCanvas()),
  });
}
