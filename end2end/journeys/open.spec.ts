import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import {
  WAYS,
  press,
  button,
  firstReady,
  open,
  scoreField,
  startClub,
  syncStrip,
  typeResult,
} from "../support/steps";

// A title above the header, three ways to name an event, a row sent twice, a withdrawal and a misspelling.
const SHEET = `Winter Open entries (FINAL v3)

Player|Club|Events|Partner|Status
Abe Novak|Quay|Men's singles||
  BO   CHEN |Hill|MS||
Cy Diaz|Quay|ms||
Dev Patel||MS||
Eli Stone|Mill|MS||
Søren Kjær|Hill|MS||
Gus Berg|Mill|MS, Mixed doubles|Mia Roth|
abe novak|Quay|MS||
Tom Gone|Quay|MS||withdrawn

Ana Lim|Quay|Women's singles||
Di Evans|Hill|WS||
Fay Wong|Mill|womens singles||
Flo Gray|Quay|WS||
Ivy Jones|Hill|WS||
Zoë Marsh|Mill|WS||
Ian Moss / Joy Adeyemi|Quay|XD||
Kit Lowe & Lea Faure|Hill|Mixed doubles||
Max Ortiz|Mill|XD|Nia Okafor|
Nia Okafor|Mill|XD|Max Ortiz|
Oli Price|Quay|XD|Pia Quinn|
Raj Singh|Hill|XD|Sue Tanaka|`.replaceAll("|", "\t");

const DRAWS = { "Men's singles": 7, "Women's singles": 6, "Mixed doubles": 6 };

const tab = (page: Page, category: string) =>
  press(page.getByRole("link", { name: new RegExp(`^${category}`) }));

/** Calls a category's next match, and gives its number. Draws are random, so it cannot be known before. */
async function call(desk: Page, category: string): Promise<string> {
  await desk.getByLabel("Find a player or match").fill(category);
  const offer = button(desk, /^Call M\d+ (to \d|early)$/).first();
  const [, match, way] = (await offer.getAttribute("aria-label"))!.split(" ");
  await press(button(desk, new RegExp(`^Call ${match} `)));
  if (way === "early")
    await press(button(desk.getByRole("region", { name: "Next on court" }), /^Call to court/));
  await expect(button(desk, `Result or change of ${match}`)).toBeVisible();
  return match;
}

async function playOut(desk: Page, matches: number): Promise<void> {
  for (let played = 0; played < matches; played++) {
    await expect(desk.getByLabel(/^Score of M/).first()).toBeVisible();
    const match = await firstReady(desk);
    await typeResult(desk, match, "15-9 15-9");
    await expect(scoreField(desk, match)).not.toBeAttached();
  }
  await expect(desk.getByText("No match is waiting for a result.")).toBeVisible();
}

test.use({ failsRequests: true });

for (const tag of WAYS) {
  test(
    `a one-day open, from a messy sheet through every mishap to closed accounts, by ${tag.slice(1)}`,
    { tag },
    async ({ server, device }) => {
      test.slow();
      const desk = await device();
      await startClub(desk, server.hostLink);

      await test.step("entries, fees and draws", async () => {
        await open(desk, "Import");
        await desk.getByLabel("Paste from").fill(SHEET);
        await press(button(desk, "Preview"));
        await press(button(desk, "Import"));
        await expect(desk.getByText("Imported 19 entries and 24 new people.")).toBeVisible();

        await open(desk, "Dues");
        await press(button(desk, "Set the fees…"));
        for (const category of Object.keys(DRAWS))
          await desk.getByLabel(new RegExp(`^${category}`)).fill("10");
        await desk.getByLabel("A further category").fill("5");
        await press(button(desk, "Preview"));
        await expect(desk.getByText("24 people already entered will owe €245.00 more in all.")).toBeVisible();
        await press(button(desk, "Save the fees"));

        await open(desk, "Draws");
        for (const [category, entries] of Object.entries(DRAWS)) {
          await tab(desk, category);
          await expect(desk.getByRole("heading", { name: new RegExp(`^Draw ${category}`) })).toBeVisible();
          await press(
            desk.getByRole("button", { name: new RegExp(`^${entries - 1} matches Knockout`, "i") }),
          );
          await press(button(desk, "Make the draw"));
          await expect(button(desk, "Redraw…")).toBeVisible();
        }
        await open(desk, "Settings");
        await press(button(desk, "Publish"));
        await expect(desk.getByText("Published.")).toBeVisible();
      });

      await test.step("a late entry takes the bye", async () => {
        await open(desk, "Entries");
        await tab(desk, "Men's singles");
        await expect(desk.getByText(/A late entry takes line \d, and plays/)).toBeVisible();
        await desk.getByRole("combobox", { name: "Player" }).fill("Hal Late");
        await desk.keyboard.press("Enter");
        await expect(button(desk, "Change Hal Late")).toBeVisible();
        await open(desk, "The desk");
        await press(button(desk, "Plan the day"));
        await expect(button(desk, "Plan the day")).toBeHidden();
        await expect(desk.getByText("0/17")).toBeVisible();
      });

      await test.step("a no-show", async () => {
        const match = await call(desk, "Women");
        await press(button(desk, `Result or change of ${match}`));
        await press(button(desk, /^Missing: /).last());
        await expect(desk.getByRole("list", { name: "Courts" }).getByText("Missing")).toBeVisible();
        // The timer offers a walkover only after ten real minutes.
        await press(button(desk, `Result or change of ${match}`));
        await expect(desk.getByRole("radio", { name: "Walkover", exact: true })).toBeChecked();
        await press(button(desk, "Save result"));
        await expect(desk.getByText("1/17")).toBeVisible();
      });

      await test.step("a court is lost in mid-match, and that match ends in an injury", async () => {
        const match = await call(desk, "Mixed");
        await press(button(desk, `Result or change of ${match}`));
        await press(button(desk, "Close the court…"));
        await expect(desk.getByText(`${match} moves to court`)).toBeVisible();
        await press(button(desk, "Close it"));
        await expect(button(desk, /^Open court \d$/)).toBeVisible();

        await press(button(desk, `Result or change of ${match}`));
        await press(button(desk, `Unfinished… ${match}`));
        await press(desk.getByLabel("Retired"));
        await press(desk.getByRole("group", { name: "Winner" }).getByRole("radio").last());
        await scoreField(desk, match).fill("15-9 3-4");
        await press(button(desk, "Save result"));
        await expect(desk.getByText("2/17")).toBeVisible();
      });

      await open(desk, "Results");
      await desk.getByRole("searchbox").fill("Hal Late");
      await expect(desk.getByLabel(/^Score of M/)).toHaveCount(1);
      const lateMatch = await firstReady(desk);

      await test.step("the wifi fails", async () => {
        await desk.context().setOffline(true);
        // Hal is on the second line, so this is the wrong winner that comes to light later.
        await typeResult(desk, lateMatch, "15-9 15-9");
        await typeResult(desk, "M1", "15-9 15-9");
        await expect(syncStrip(desk)).toContainText("2 pending");
        await desk.context().setOffline(false);
        await expect(syncStrip(desk)).toContainText("Saved");
        await expect(scoreField(desk, "M1")).not.toBeAttached();
        await playOut(desk, 13);
      });

      await test.step("a wrong score is found after the final", async () => {
        await desk.getByRole("searchbox").fill(lateMatch);
        await press(button(desk, `Correct ${lateMatch}`));
        await press(button(desk, "Other way round"));
        await press(button(desk, "Correct…"));
        await expect(desk.getByText("This reaches 2 later results")).toBeVisible();
        await desk.getByLabel("Reason").fill("Typed the wrong way round");
        await press(button(desk, "Replay from there"));
        await desk.getByRole("searchbox").clear();
        await playOut(desk, 2);
      });

      await test.step("the accounts close", async () => {
        await open(desk, "Dues");
        const take = button(desk, /^Take .* in cash from/);
        for (let owing = 25; owing > 0; owing--) {
          await expect(take).toHaveCount(owing);
          await press(take.first());
        }
        await open(desk, "Ledger");
        await press(button(desk, "Record an expense…"));
        await desk.getByLabel("Amount", { exact: true }).fill("120");
        await desk.getByLabel("What it is for").fill("Hall hire");
        await press(button(desk, "Record €120.00"));

        await open(desk, "Accounts");
        await press(button(desk, "Count cash…"));
        await desk.getByLabel("Amount found").fill("134");
        await expect(desk.getByText("The books say €135.00")).toBeVisible();
        await press(button(desk, "Record €134.00"));
        await expect(desk.getByTestId("amount")).toHaveText("€134.00");
        for (const name of ["Who owes", "Who is owed"])
          await expect(desk.getByRole("region", { name })).toContainText("Total€0.00");
      });

      await test.step("the results are printed", async () => {
        await open(desk, "Settings");
        const code = await desk.getByTestId("code").innerText();
        await press(button(desk, "Close the tournament…"));
        await press(button(desk, "Close it"));
        await press(desk.getByRole("link", { name: "See the winners" }));
        const champions = desk.getByRole("listitem").filter({ hasText: "Champion" });
        await expect(champions).toHaveCount(3);
        await expect(champions.filter({ hasText: "Hal Late" })).toHaveCount(1);

        await desk.goto(`${server.url}/p/${code}/sheet`);
        const pdf = (await desk.pdf({ format: "A4" })).toString("latin1");
        expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3);
      });
    },
  );
}
