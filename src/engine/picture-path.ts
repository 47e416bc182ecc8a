// A host may store the path of one of our pictures as a full address. The Forge puts a version or "assets" after the
// system's id, so "systems/amw-first-blood/icons/ufo.svg" can come back as
// "https://assets.forge-vtt.com/bazaar/systems/amw-first-blood/1.2.0/icons/ufo.svg".

const OUR_PICTURE =
  /(?:^|\/)(systems\/amw-first-blood\/)(?:[^/]+\/){0,2}?((?:icons|assets\/faces)\/[\w-]+\.svg)(?:\?|$)/;

/** The path by which the code knows one of our icons or faces, however it was stored. Any other is left as it is. */
export function plainPath(src: string | null | undefined): string {
  const [, folder, file] = OUR_PICTURE.exec(src ?? "") ?? [];
  return folder ? folder + file : (src ?? "");
}
