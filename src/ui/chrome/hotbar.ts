import { asDragData } from "../../foundry/applications.ts";
import { carriedItemAt } from "../../foundry/document-calls.ts";

async function assignMove(
  move: Item.OfType<"move">,
  actor: Actor.Implementation,
  slot: number,
): Promise<void> {
  const command = `game.system.api.roll(${JSON.stringify(actor.uuid)}, ${JSON.stringify(move.system.content.slug)});`;
  const macro =
    game.macros.find((each) => each.command === command && each.isOwner) ??
    (await Macro.implementation.create({ type: "script", name: move.name, img: move.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  // The answer must be given at once: an asynchronous listener cannot stop Foundry's own handling.
  Hooks.on("hotbarDrop", (_: unknown, data: unknown, slot: number) => {
    const { type, uuid } = asDragData(data);
    const item = type === "Item" ? carriedItemAt(uuid ?? "") : undefined;
    if (!item?.isType("move") || !item.actor) return true;
    void assignMove(item, item.actor, slot);
    return false;
  });
}
