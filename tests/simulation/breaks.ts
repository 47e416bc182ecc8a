// The ways in which the simulation's own tests break the system. If a function moves or is renamed, name it anew here.

import { randomID, type Source } from "../host/common/protocol.ts";
import type { Break } from "./seams.ts";

export const BREAKS = {
  /** Entries are filed where no later click finds them. */
  misfiling: {
    module: "src/engine/ledger/patch.ts",
    name: "patchFor",
    wrap:
      (real) =>
      (ledger, writes: Source[], ...rest) =>
        real(
          ledger,
          writes.map((write) => ({ ...write, id: write.id + randomID() })),
          ...rest,
        ),
  },
  /** Every step and receipt is taken to be there already. */
  presuming: {
    module: "src/engine/ledger/ids.ts",
    name: "currentAttempt",
    wrap:
      (real) =>
      (...given) => ({ ...real(...given), live: true }),
  },
  ignoringUndo: {
    module: "src/engine/ledger/replay.ts",
    name: "replay",
    wrap:
      (real) =>
      (baseline, rows: Source[], ...rest) =>
        real(
          baseline,
          rows.map((row) => ({ ...row, undone: undefined })),
          ...rest,
        ),
  },
  /** A hit meets the armor that its victim wears now, and not what they wore when it was made. */
  rereadingArmor: {
    module: "src/engine/hits/damage.ts",
    name: "damageOf",
    wrap:
      (real, { globals }) =>
      (hit, victim, ...rest) => {
        const sheet = globals.fromUuidSync(victim.uuid);
        const worn: Source[] = sheet ? [sheet, ...sheet.items] : [];
        const armor = Math.max(0, ...worn.map(({ _source }) => _source.system.armor ?? 0));
        return real(hit, { ...victim, armor }, ...rest);
      },
  },
  /** A hidden roll holds nothing back. */
  telling: {
    module: "src/engine/cards/take.ts",
    name: "settle",
    wrap: (real) => (state) => real(state),
  },
} satisfies Record<string, Break>;
