// Every job in `jobs.ts` is done once in peace. Then each of its writes is refused, vetoed and cut off in turn, and
// it is done by two Directors at once. Each time, the world must end as it does in peace.
import { isDeepStrictEqual } from "node:util";
import type { Locator, Page } from "@playwright/test";
import type { WorldSnapshot } from "../../host/server/world.ts";
import { read } from "../../play/amw/steps.ts";
import { act, expect, run, test, toastsOn } from "../../play/faults/field.ts";
import { button } from "../../play/gestures.ts";
import { test as inEmptyWorld, type Table } from "../../play/table.ts";
import { atServer, byModule, type Failure } from "./failures.ts";
import { JOBS, type Job } from "./jobs.ts";
import { outcomeOn, type Outcome } from "./outcome.ts";

const MOST_FAILURES = 40;

/** The two that stay would stay for a user too, until their job is done. */
const CLOSE_WINDOWS = `for (const app of [...foundry.applications.instances.values()])
  if (app.hasFrame && !app.element.matches("#amw-start, :has(.amw-import), .amw-import")) await app.close()`;

class Trial {
  private start!: WorldSnapshot;
  private before!: Outcome;
  private after!: Outcome;

  constructor(
    private readonly table: Table,
    private readonly job: Job,
    private readonly page: Page,
  ) {}

  async inPeace(): Promise<void> {
    const { table, job, page } = this;
    if (job.prepare) await act(table, page, job.prepare);
    await job.setUp?.(page);
    await table.settled();
    this.start = structuredClone(table.host.world.snapshot());
    this.before = await outcomeOn(page);
    this.after = await this.done(false);
    expect(this.after).not.toEqual(this.before);
    if (job.isOnce) expect(await (await this.reach(page))?.count(), "its button afterwards").toBe(0);
  }

  /** Presses until no write is left to fail. What fails is said, and the job is finished by its own button. */
  async failingEachWrite(failure: Failure): Promise<void> {
    const { job, page } = this;
    const { how } = failure;
    const failed: string[] = [];
    await this.rewind(page);
    while (failed.length < MOST_FAILURES) {
      const since = `after ${failed.at(-1) ?? "nothing"} was ${how}`;
      const control = await this.reach(page);
      expect((await control?.count()) ?? 1, `its button ${since}`).toBe(1);
      const earlier = control ? (await toastsOn(page)).length : 0;
      await this.press(page, control, failure);
      const write = await failure.sprung();
      const said = (await toastsOn(page))
        .slice(earlier)
        .concat(await page.locator(".amw-import .amw-notice").allTextContents());
      if (write) failed.push(write);
      if (write && how === "cut off") await this.load(page);
      const now = await outcomeOn(page);
      if (!write || isDeepStrictEqual(now, this.after)) {
        expect(now, since).toEqual(this.after);
        if (!write || !job.carriesOn) return expect(failed, `writes that were ${how}`).not.toEqual([]);
        await this.rewind(page);
        continue;
      }
      // A module that takes a chat message may post it in its own way. A deletion is Foundry's own write.
      if (how !== "cut off" && !/^pre(CreateChatMessage|DeleteActor)/.test(write))
        expect(said.join(), `what is said when ${write} is ${how}`).toMatch(
          /refused|declined|not saved|did not go through/i,
        );
      expect(said.join(), `what is said when ${write} is ${how}`).not.toContain("up to date");
      if (job.isAllOrNothing) expect([this.before.numbers, this.after.numbers]).toContainEqual(now.numbers);
    }
    throw new Error(`It is never finished: ${failed.join("\n")}`);
  }

  /** Both press before either is heard. Their writes then land by turns, or the second's only when the first is done. */
  async byTwoDirectors(second: Page): Promise<void> {
    const { table, job, page } = this;
    const { scheduler } = table.host;
    const outcomes = [this.after];
    if (job.reach?.length === 2) outcomes.push(await this.rewind(page).then(() => this.done(true)));
    for (const order of ["by turns", "one after the other"]) {
      await this.rewind(page, second);
      const controls = [await this.reach(page), await this.reach(second, true)];
      await this.beginJob(page, controls[0]);
      await this.beginJob(second, controls[1]);
      if (!job.reach) for (const each of [page, second]) await table.reload(each);
      // Only one Director's page upgrades a world.
      expect(new Set(scheduler.held.map(({ user }) => user)).size, "who is writing").toBe(job.reach ? 2 : 1);
      while (scheduler.held.length > 0) {
        const firsts = scheduler.held.filter(({ user }) => user === "Director");
        scheduler.land(...(order === "by turns" || firsts.length === 0 ? scheduler.held : firsts));
        await table.settled();
      }
      scheduler.release();
      const [expression, value] = job.result;
      expect(await read(page, expression), order).toEqual(job.twice ?? value);
      const now = await outcomeOn(page);
      if (!job.twice)
        expect(now, order).toEqual(outcomes.find((each) => isDeepStrictEqual(each, now)) ?? outcomes.at(-1));
    }
  }

  private async done(isSecond: boolean): Promise<Outcome> {
    const [expression, value] = this.job.result;
    await this.press(this.page, await this.reach(this.page, isSecond));
    expect(await read(this.page, expression)).toEqual(value);
    return outcomeOn(this.page);
  }

  private async reach(page: Page, isSecond = false): Promise<Locator | undefined> {
    return this.job.reach?.(page, isSecond);
  }

  /** The job's first write is held, to see that the press shows before the server has answered. */
  private async beginJob(page: Page, control: Locator | undefined): Promise<void> {
    const { scheduler } = this.table.host;
    scheduler.hold();
    if (!control) return;
    await control.click();
    const yes = button(page.locator("dialog.application"), "Yes");
    while (await yes.count()) await yes.last().click();
    if (scheduler.held.length > 0 && !this.job.isFoundrysButton)
      expect(await page.locator("[aria-busy]").count(), "controls that show the press").toBe(1);
    // An open window would be drawn again after every write, which costs more than all the rest.
    await run(page, CLOSE_WINDOWS);
  }

  private async press(page: Page, control: Locator | undefined, failure?: Failure): Promise<void> {
    if (!control && this.table.host.scheduler.held.length === 0) await this.load(page);
    await failure?.arm();
    await this.beginJob(page, control);
    this.table.host.scheduler.release();
    if (!control) await this.upgradeEnds(page);
    await this.table.settled();
  }

  /** It loads code as it goes, and the table may look settled meanwhile. */
  private async upgradeEnds(page: Page): Promise<void> {
    const isOver = async () =>
      /Disconnected/.test(await page.locator("#stand-in-banner").innerText()) ||
      !(await toastsOn(page)).at(-1)?.startsWith("Upgrading");
    await expect.poll(isOver, { intervals: [20] }).toBe(true);
  }

  /** A job that begins by itself waits at its first write. */
  private async load(page: Page): Promise<void> {
    const { scheduler } = this.table.host;
    if (!this.job.reach) scheduler.hold();
    await this.table.reload(page);
  }

  private async rewind(...pages: Page[]): Promise<void> {
    this.table.host.world.restore(structuredClone(this.start));
    if (this.job.reach) for (const page of pages) await this.load(page);
  }
}

/** The strip, the stage and title cards write nothing, and would be drawn again after every write. */
async function joinPlainly(table: Table, user: string): Promise<Page> {
  const page = await table.join(user);
  for (const key of ["showStrip", "showStage", "titleCards"])
    await run(page, `await game.settings.set("amw-first-blood", "${key}", false)`);
  return page;
}

async function tryJob(table: Table, job: Job): Promise<void> {
  table.addUser("Second", "GAMEMASTER");
  const director = await joinPlainly(table, "Director");
  if (job.stored) table.host.world.restore(job.stored());
  if (job.stored) table.addUser("Second", "GAMEMASTER");
  const trial = new Trial(table, job, director);
  await trial.inPeace();
  expect(table.faults).toEqual([]);
  await trial.failingEachWrite(byModule(director));
  expect(table.faults.filter((fault) => !/Not saved|not changed|waits for the face/.test(fault))).toEqual([]);
  // Foundry itself reports a refusal, and a second Director's try to make or delete what the first just has.
  table.expectFault(/refused to|already exists|does not exist|Not saved|not changed|waits for the face/);
  await trial.failingEachWrite(atServer(table, "refused", job.carriesOn));
  await trial.failingEachWrite(atServer(table, "cut off", job.carriesOn));
  await trial.byTwoDirectors(await joinPlainly(table, "Second"));
}

for (const job of JOBS) {
  const title = `${job.name} ends the same, whatever fails and whoever else does it`;
  if (job.world === "empty") inEmptyWorld(title, ({ table }) => tryJob(table, job));
  else
    test.describe(() => {
      test.use({ game: job.world as "amw" | "real-thing" });
      test(title, ({ table }) => tryJob(table, job));
    });
}
