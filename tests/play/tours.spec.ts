// Each tour is walked twice, with several checks at each of its stops.
import { test } from "./table.ts";
import { expectNoViolation } from "./tour-checks/axe.ts";
import { expectToFit } from "./tour-checks/fit.ts";
import { expectNoEnglish, inLongerLanguage } from "./tour-checks/language.ts";
import { expectToFitLargeFont, FONT_SIZE, raiseFontOnJoining } from "./tour-checks/large-font.ts";
import { expectToFollowItsTheme } from "./tour-checks/themes.ts";
import { Guide, LEGS, type Stop } from "./tour.ts";

const USUAL_FONT_SIZE = 16;

async function checkWords(stop: Stop): Promise<void> {
  await expectNoEnglish(stop);
  await expectToFit(stop);
}

async function checkLooks(stop: Stop): Promise<void> {
  await expectToFitLargeFont(stop);
  await expectToFollowItsTheme(stop);
  // Axe judges the size of each control, and a large font would flatter it.
  await stop.page.evaluate(`standIn.setFontSize(${USUAL_FONT_SIZE})`);
  await expectNoViolation(stop);
  await stop.page.evaluate(`standIn.setFontSize(${FONT_SIZE})`);
}

for (const { name, setup, walk } of LEGS) {
  test.describe(name, () => {
    test.use({ setup });

    inLongerLanguage(
      "a language 40% longer leaves no English, and neither it nor long names clip a control @every-run",
      async ({ table }) => {
        await walk(new Guide(table, checkWords));
      },
    );

    test("D20: every screen takes a larger font, is legible in each theme and passes axe", async ({
      table,
    }) => {
      raiseFontOnJoining(table);
      await walk(new Guide(table, checkLooks));
    });
  });
}
