// The preview's world: the sample that the tests start from, with a Villain to fight.
import buildSampleWorld from "./sample-world.js";

export default async function buildPreviewSample() {
  await buildSampleWorld();
  const pack = game.packs.get("amw-first-blood.villains");
  const { uuid, name, img } = await game.actors.importFromCompendium(
    pack,
    pack.index.getName("Drug Kingpin")._id,
  );
  await game.system.api.movie().update({ "system.villain": { uuid, name, img } });
  await game.system.api.villainOnSet();
}
