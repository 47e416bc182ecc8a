// The choices in the form that Adjust opens under a hit: its victims, its weapon and its switches.

import { uniqBy } from "es-toolkit";
import type { CardState } from "../../engine/cards/read.ts";
import type { Switch } from "../../engine/hits/damage.ts";
import { BARE_HANDS, weaponsOf } from "../../engine/hits/weapons.ts";
import { NO_SHEET } from "../../engine/ledger/hit.ts";
import type { HitDelivery } from "../../engine/offers/delivery.ts";
import { castmatesOf } from "../../engine/snapshots.ts";
import { actorAt, tokensInView } from "../../foundry/document-calls.ts";
import { gameDataOf } from "../../foundry/game-data.ts";
import { localize } from "../../foundry/text.ts";
import { qualityView } from "../views/effects.ts";
import type { Tag } from "../views/gear.ts";
import { fullName, toldApart } from "../views/names.ts";
import { choices, type Choice, type SelectOption } from "../windows/controls.ts";
import { isHiddenFromUser } from "./hidden.ts";

export interface HitFormView {
  /** On a Director's card a player has only the switches of their own defenses. */
  readonly isLocked: boolean;
  readonly base: number;
  readonly weapons: readonly Choice[];
  readonly switches: readonly (Switch & Partial<Tag>)[];
  readonly moreVictims: readonly SelectOption[];
}

export function possibleVictims({ card, actor, world }: CardState): SelectOption[] {
  const inReach = gameDataOf(actor.game).foesInReach(actor.production);
  const uuids = [
    ...card.foes,
    actorAt(card.actor)?.model.usualFoe ?? "",
    ...[...game.user.targets].map((token) => token.actor?.uuid ?? ""),
    ...castmatesOf(actor, world).map(({ uuid }) => uuid),
    ...inReach,
  ];
  const named = uuids
    .flatMap((uuid) => world.find(uuid) ?? [])
    .map((each) => ({ value: each.uuid, label: fullName(each) }));
  const tokens = tokensInView().flatMap((token) =>
    token.actor && token.actor.uuid !== card.actor && token.actor.side !== "production"
      ? [{ value: token.actor.uuid, label: token.name }]
      : [],
  );
  // Numbered in the order of the map and the set, which is the same on every card.
  const order = [...tokens.map(({ value }) => value), ...inReach];
  return [
    ...toldApart(
      uniqBy([...named, ...tokens], ({ value }) => value),
      order,
    ),
    { value: NO_SHEET.uuid, label: localize("AMW.Hit.noSheet") },
  ];
}

/** A weapon that has since left the sheet stays in the list, since it is still the one that made the hit. */
export function weaponChoices({ hit, holder }: HitDelivery): Choice[] {
  const carried = weaponsOf(holder).map(({ id, name }) => ({ value: id, label: name }));
  const all = uniqBy(
    [...carried, ...(hit.weapon ? [{ value: hit.weapon, label: hit.base.label }] : [])],
    ({ value }) => value,
  );
  if (hit.effect.from !== "weapon" || all.length === 0) return [];
  return choices(
    [...all, { value: BARE_HANDS, label: localize("AMW.Term.unarmed") }],
    hit.weapon || BARE_HANDS,
  );
}

export function switchViews({ damage, recipient, uuid }: HitDelivery): HitFormView["switches"] {
  const showsDefenses = recipient?.side === "player" || !isHiddenFromUser(uuid);
  const wordsFor = (id: string): Tag =>
    id === "ranged" || id === "autofire"
      ? { label: localize(`AMW.Hit.Switch.${id}.name`), tip: localize(`AMW.Hit.Switch.${id}.tip`) }
      : qualityView(id);
  return damage.switches
    .filter(({ isDefense }) => showsDefenses || !isDefense)
    .map((each) => (each.label ? each : { ...each, ...wordsFor(each.id) }));
}
