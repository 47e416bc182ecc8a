import { expect, test } from "../play/table.ts";

const YELLER = `(await game.packs.get("amw-first-blood.playbooks").getDocuments()).find(({ name }) => name === "The Yeller")`;

test("Foundry's own Duplicate, Import and Create keep different things apart, and renames keep them whole", async ({
  table,
}) => {
  const director = await table.join("Director");
  const slugs = await director.evaluate(`(async () => {
    const Items = Item.implementation;
    const seen = {};
    const imported = await Items.create(game.items.fromCompendium(${YELLER}));
    await imported.update({ "system.text": "Mine" });
    seen.reworded = imported.system.slug;
    await imported.update({ name: "The Whisperer" });
    seen.renamed = imported.system.slug;
    await imported.update({ name: "The Mumbler" });
    seen.renamedAgain = imported.system.slug;
    const duplicate = await imported.clone({}, { save: true, addSource: true });
    seen.duplicate = duplicate.system.slug;
    seen.byMacro = (await Items.create({ ...imported.toObject(), name: "The Mime" })).system.slug;

    const made = await Items.createDocuments(["🔥", "💥", "Violence"].map((name) => ({ type: "move", name })));
    await made[0].update({ name: "Fire" });
    seen.created = made.map(({ system }) => system.slug);
    const star = await Actor.implementation.create({ type: "star", name: "Dolph" });
    const given = await star.createEmbeddedDocuments("Item", made.map((item) => item.toObject()));
    await given[0].update({ name: "Inferno" });
    seen.given = given.map(({ system }) => system.slug);

    const boss = await Actor.implementation.create({ type: "villain", name: "Big Boss" });
    const twin = await boss.clone({ name: "Big Boss (Copy)" }, { save: true, addSource: true });
    seen.villains = [boss.system.slug, twin.system.slug];
    return seen;
  })()`);
  expect(slugs).toEqual({
    reworded: "the-yeller",
    renamed: "the-whisperer",
    renamedAgain: "the-whisperer",
    duplicate: "the-mumbler",
    byMacro: "the-mime",
    created: ["move", "move-2", "violence-2"],
    given: ["move", "move-2", "violence-2"],
    villains: ["big-boss", "big-boss-copy"],
  });
});
