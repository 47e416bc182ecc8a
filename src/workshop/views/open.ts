import type { ContentType } from "../../engine/schema/content.ts";
import { currentGame } from "../../foundry/settings.ts";
import { defaultImage } from "../../foundry/system.ts";
import { localize } from "../../foundry/text.ts";
import { entryIn, type Destination, type Holder } from "../commands.ts";
import { copyBench, editBench, newBench } from "../rules/draft.ts";
import { Editor, editors } from "./editor.ts";
import { catalogWithout, Writing } from "./writing.ts";

export async function writeNew(type: ContentType, destination: Destination = {}): Promise<void> {
  const bench = newBench(type, currentGame().id, defaultImage(type));
  const writing = new Writing(bench, await catalogWithout("", destination.owner), destination);
  await new Editor(writing, type === "move").render({ force: true });
}

export async function edit(holder: Holder): Promise<void> {
  const { uuid } = holder;
  const owner = holder instanceof Item ? (holder as Item.Implementation).actor : null;
  const catalog = await catalogWithout(uuid, owner);
  const place = { uuid, asExtra: holder.type === "extra", ...(owner && { owner }) };
  const editor =
    [...editors].find(({ writing }) => writing.uuid === uuid) ??
    new Editor(new Writing(editBench(entryIn(holder)), catalog, place));
  await editor.render({ force: true });
}

export async function copy(holder: Holder): Promise<void> {
  const bench = copyBench(entryIn(holder), localize("AMW.Workshop.copyOf", { name: holder.name }));
  const writing = new Writing(bench, await catalogWithout(""), { asExtra: holder.type === "extra" });
  await new Editor(writing).render({ force: true });
}
