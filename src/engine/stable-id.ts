const ID_LENGTH = 16;
const FNV = { offset: 0x6c62272e07bb014262b821756295c58dn, prime: 0x1000000000000000000013bn };

/** The same 16-character document id for the same text, on any client: a repeated write then finds its own work. */
export function stableId(text: string): string {
  let hash = FNV.offset;
  for (const character of text) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * FNV.prime);
  }
  return hash.toString(36).padStart(ID_LENGTH, "0").slice(-ID_LENGTH);
}
