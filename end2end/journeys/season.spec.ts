import type { Page } from "@playwright/test";
import { PHONE, expect, test } from "../support/fixtures";
import { WAYS, press, button, hydrated, open, saveLink, startClub, typeResult } from "../support/steps";

/** Strongest first: each team beats those after it, until the final. */
const TEAMS = ["Kites", "Herons", "Owls"];
const SURNAMES = ["Lim", "Chen", "Diaz"];
const captainOf = (team: string) => `Ana ${SURNAMES[TEAMS.indexOf(team)]}`;
/** With Zoë they make squads of four, so everyone is in every line-up. */
const PASTED = ["Ana", "Bo", "Cy", "Di"]
  .flatMap((name) => SURNAMES.map((surname) => `${name} ${surname}`))
  .slice(0, -1);

/** The Herons' captain has a phone, and the organizer acts for the others. */
async function playTie(desk: Page, captain: Page, title: string, winner: string): Promise<void> {
  const [tie, teams] = [desk.getByRole("article", { name: title }).last(), title.split(" v ")];
  await open(desk, "Line-ups");
  for (const [index, team] of teams.entries()) {
    const sheet = team === "Herons" ? captain.getByRole("article", { name: title }).last() : tie;
    const [start, suggest] = [button(sheet, /^Name the line-up/), button(sheet, "Suggest a line-up")];
    if (team !== "Herons") await press(button(tie, `Name the line-up for ${team}…`));
    else {
      // The picker is already open if this was the next tie when the screen opened.
      await expect(start.or(suggest)).toBeVisible();
      if (await start.isVisible()) await press(start);
    }
    await press(suggest);
    await press(button(sheet, "Lock the line-up"));
    await expect(tie.getByText(index === 0 ? "Line-up locked" : "Line-ups out")).toBeVisible();
  }
  const matches = (await tie.getByText(/· M\d+$/).allTextContents()).map((line) => line.split(" · ")[1]);
  expect(matches).toHaveLength(5);
  await open(desk, "Results");
  for (const match of matches) await typeResult(desk, match, teams[0] === winner ? "15-9 15-9" : "9-15 9-15");
}

for (const tag of WAYS) {
  test(
    `a season runs from the entry form to a final that the table's leaders lose, by ${tag.slice(1)}`,
    { tag },
    async ({ server, device }) => {
      test.slow();
      const [desk, captain, player] = [await device(), await device(PHONE), await device(PHONE)];
      await startClub(desk, server.hostLink);
      await open(desk, "Teams and draft");
      await press(button(desk, "Start the league"));
      await expect(button(desk, "New team…")).toBeVisible();

      await open(desk, "Sign-up");
      await press(button(desk, "Open the form"));
      const form = await desk.locator("code").innerText();
      await player.goto(form);
      await player.getByLabel("Your name").fill("Zoë Marsh");
      await player.getByLabel("Phone").fill("0161 496 0000");
      await expect(player.getByRole("checkbox", { name: "Team league Played in teams" })).toBeChecked();
      await press(button(player, "Send my entry"));
      const link = await player.getByRole("link", { name: /link#/ }).innerText();
      await press(button(desk, "Approve Zoë Marsh"));
      await open(desk, "Import");
      await desk.getByLabel("Paste from").fill(PASTED.join("\n"));
      await press(button(desk, "Preview"));
      await press(button(desk, "Import"));
      await expect(desk.getByText(`Imported ${PASTED.length} entries`)).toBeVisible();

      await open(desk, "Teams and draft");
      await press(button(desk, "New team…"));
      for (const team of TEAMS) {
        await desk.getByLabel("Team name").fill(team);
        await desk.getByRole("combobox", { name: "Captain" }).fill(captainOf(team));
        await desk.keyboard.press("Enter");
        await press(button(desk, "Add team"));
        await expect(desk.getByRole("article", { name: team })).toBeVisible();
        await expect(desk.getByLabel("Team name")).toBeEmpty();
      }
      await press(button(desk, "Done"));
      await press(button(desk, "Invite the captain of Herons"));
      await captain.goto(await desk.getByRole("article", { name: "Herons" }).locator("code").innerText());
      await press(button(captain, /^Accept/));
      await saveLink(captain);

      await press(button(desk, "Start a draft…"));
      await press(button(desk, "Start the draft"));
      // The order is drawn by lot, so Zoë is left in the pool until the Herons' turn.
      const [pool, wanted] = [PASTED.slice(TEAMS.length), ["Zoë Marsh"]];
      for (let pick = 1; pool.length + wanted.length > 0; pick++) {
        const clock = desk.getByRole("status").filter({ hasText: `pick ${pick}` });
        if ((await clock.getByRole("heading").textContent()) === "Herons")
          await press(button(captain, `Pick ${wanted.pop() ?? pool.pop()}`));
        else await press(button(desk, `Pick ${pool.pop()}`));
      }
      await expect(desk.getByRole("region", { name: "Pool" })).toBeHidden();

      await open(desk, "Fixtures");
      await press(button(desk, "Choose the match nights…"));
      await desk.getByLabel("Decided by").selectOption("Play-offs");
      // Far enough ahead that no deadline reveals a line-up.
      await desk
        .getByLabel("Night starts")
        .first()
        .fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 16));

      await press(button(desk, "Make the fixtures"));
      const ties = desk.getByRole("article");
      const titles = () => ties.evaluateAll((all) => all.map((it) => it.ariaLabel ?? ""));
      await expect(ties).toHaveCount((TEAMS.length * (TEAMS.length - 1)) / 2);
      const season = await titles();
      await open(desk, "Settings");
      await press(button(desk, /^Publish/));

      await player.goto(link);
      await press(button(player, "Sign in on this device"));
      await expect(player.getByTestId("sync")).toBeVisible();
      await hydrated(player);
      await press(button(player, /Herons.*: In$/));
      await open(captain, "Line-ups");
      await expect(captain.getByText("Available: 1 in, 0 out, 3 to answer")).toBeVisible();

      for (const title of season) {
        await playTie(desk, captain, title, TEAMS.find((team) => title.includes(team)) ?? "");
      }
      await open(desk, "Table");
      await expect(desk.getByRole("row").nth(1)).toContainText(`${TEAMS.length - 1}–0–0`);
      await expect(desk.getByRole("row").nth(1)).toContainText("Kites");
      await expect(desk.getByText(/^Champions/)).toBeHidden();

      await open(desk, "Fixtures");
      await press(button(desk, "Make all final…"));
      await press(button(desk, "Make them final"));
      await expect(desk.getByText("To confirm")).toHaveCount(0);
      await press(button(desk, "Play-offs…"));
      await press(button(desk, "Make the play-offs"));
      await expect(desk.getByRole("heading", { name: "Final" })).toBeVisible();
      await playTie(desk, captain, "Kites v Herons", "Herons");

      await open(player, "Album");
      // The season has raised her card's tier, which the album shows first.
      await press(button(player.getByRole("dialog", { name: "Card of Zoë Marsh" }), "Continue"));
      await press(button(player, "Open a pack"));
      await expect(button(player, "Turn over a card").first()).toBeVisible();

      await player.goto(form.replace(/\/enter$/, ""));
      await expect(
        player
          .getByText(/^Champions/)
          .filter({ visible: true })
          .locator(".."),
      ).toContainText("Herons");
    },
  );
}
