import type { Page } from "@playwright/test";
import { NAMES } from "../support/day";
import { PHONE, expect, test } from "../support/fixtures";
import { button, open, saveLink, startClub, typeResult } from "../support/steps";

async function leadTeam(desk: Page, phone: Page, team: string): Promise<void> {
  await button(desk, `Invite the captain of ${team}`).click();
  await phone.goto(await desk.getByRole("article", { name: team }).locator("code").innerText());
  await button(phone, /^Accept/).click();
  await saveLink(phone);
}

test("a league runs from its draft to its table, with hidden line-ups and a dispute", async ({
  server,
  device,
}) => {
  const [desk, herons, kites, hall] = [
    await device(),
    await device(PHONE),
    await device(PHONE),
    await device(),
  ];
  await startClub(desk, server.hostLink);
  await open(desk, "Teams and draft");
  await button(desk, "Start the league").click();
  await desk.getByRole("link", { name: "Enter players" }).click();
  for (const name of NAMES) {
    await desk.getByRole("combobox", { name: "Player" }).fill(name);
    await desk.keyboard.press("Enter");
    await expect(desk.getByRole("listitem").filter({ hasText: name })).toBeVisible();
  }
  await open(desk, "Settings");
  await button(desk, /^Publish/).click();
  await open(desk, "Teams and draft");
  await button(desk, "New team…").click();
  for (const [team, captain] of [
    ["Herons", "Ana Lim"],
    ["Kites", "Bo Chen"],
  ] as const) {
    await desk.getByLabel("Team name").fill(team);
    await desk.getByRole("combobox", { name: "Captain" }).fill(captain);
    await desk.keyboard.press("Enter");
    await button(desk, "Add team").click();
    await expect(desk.getByRole("article", { name: team })).toBeVisible();
    await expect(desk.getByLabel("Team name")).toBeEmpty();
  }
  await button(desk, "Done").click();
  await leadTeam(desk, herons, "Herons");
  await leadTeam(desk, kites, "Kites");

  await button(desk, "Start a draft…").click();
  await button(desk, "Start the draft").click();
  await hall.goto((await desk.getByRole("link", { name: "Board for the hall" }).getAttribute("href")) ?? "");
  const [first, second] =
    (await hall.getByRole("heading", { level: 2 }).textContent()) === "Herons"
      ? [herons, kites]
      : [kites, herons];
  await button(first, "Pick Hal Ito").click();
  await button(first, /^Undo: Hal Ito/).click();
  for (const [index, captain] of [first, second, second, first, first, second].entries()) {
    await expect(captain.getByText(`pick ${index + 1}`)).toBeVisible();
    await expect(button(captain === first ? second : first, /^Pick /)).toHaveCount(0);
    await button(captain, `Pick ${NAMES[index + 2]}`).click();
  }
  await expect(hall.getByRole("heading", { name: "The draft is complete" })).toBeVisible();

  await open(desk, "Fixtures");
  await button(desk, "Choose the match nights…").click();
  await desk
    .getByLabel("Night starts")
    .fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 16));
  await desk.getByLabel("Teams meet").selectOption("Twice");
  await expect(desk.getByText("2 rounds are needed, and these nights hold 1.")).toBeVisible();
  await desk.getByLabel("Teams meet").selectOption("Once");
  await button(desk, "Make the fixtures").click();
  await expect(desk.getByRole("heading", { name: "Round 1" })).toBeVisible();
  await hall.goto(hall.url().replace("/draft", "/fixtures"));

  for (const captain of [herons, kites]) {
    await expect(hall.getByText("Doubles 1")).toHaveCount(0);
    await open(captain, "Line-ups");
    await button(captain, "Suggest a line-up").click();
    await button(captain, "Lock the line-up").click();
    if (captain === kites) break;
    await expect(herons.getByText("Locked, and hidden from the opponents")).toBeVisible();
    await expect(desk.getByText("Line-up locked")).toBeVisible();
    await expect(desk.getByRole("main")).not.toContainText("Ana Lim");
  }
  for (const page of [desk, herons, hall]) await expect(page.getByText("Doubles 1 · M1")).toBeVisible();

  await herons.getByRole("link", { name: "Enter results" }).click();
  for (const [index, score] of ["15-9 15-9", "15-9 15-9", "9-15 9-15", "15-9 15-9", "9-15 9-15"].entries()) {
    await typeResult(herons, `M${index + 1}`, score);
    await expect(kites.getByText("won", { exact: true })).toHaveCount(index + 1);
  }
  await open(herons, "Line-ups");
  await button(herons, "Confirm 3–2").click();
  await button(kites, "Dispute…").click();
  await kites.getByLabel("About").selectOption("Singles 2");
  await kites.getByLabel("What is wrong").fill("The second game went to 17-15");
  await button(kites, "Send the dispute").click();
  await expect(hall.getByText("Disputed", { exact: true })).toBeVisible();
  await expect(hall.getByRole("main")).not.toContainText("17-15");

  await expect(desk.getByText("Kites disputed Singles 2: The second game went to 17-15")).toBeVisible();
  await button(desk, "Rule…").click();
  await desk.getByLabel("Ruling").fill("The score sheet says 15-9");
  await button(desk, "Make it final").click();
  await expect(hall.getByText("Final", { exact: true })).toBeVisible();
  await open(kites, "Table");
  await expect(kites.getByText(/^Champions/)).toBeVisible();
  await expect(kites.getByRole("row").nth(1)).toContainText("1–0–0");
});
