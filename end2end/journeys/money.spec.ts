import { readFile } from "node:fs/promises";
import { Day } from "../support/day";
import { PHONE, expect, test } from "../support/fixtures";
import { button, open } from "../support/steps";

test("a treasurer collects, reverses and exports, while the player's phone follows", async ({
  server,
  device,
}) => {
  const day = await Day.stage(server, { fee: 2000 });
  const [treasurer, player, referee] = [await device(), await device(PHONE), await device(PHONE)];
  await day.join(treasurer, { role: "treasurer", label: "Farid" });
  await day.join(player, { role: "player", person: day.people[0] });
  await open(player, "What I owe");
  await expect(player.getByTestId("amount")).toHaveText("€20.00");

  await button(treasurer, "Record a payment…").click();
  await treasurer.getByRole("combobox", { name: "Person" }).fill("Ana Lim");
  await treasurer.getByLabel("Amount", { exact: true }).fill("1,250");
  await treasurer.keyboard.press("Enter");
  await expect(treasurer.getByRole("alert")).toContainText("could be thousands or decimals");
  await treasurer.getByLabel("Amount", { exact: true }).fill("25,00");
  await button(treasurer, "Record €25.00").click();
  await expect(player.getByRole("heading", { name: "You are in credit" })).toBeVisible();

  await button(treasurer, "Reverse no. 1").click();
  await expect(
    treasurer.getByText("A reversal is a new entry that cancels this one. Nothing is ever deleted."),
  ).toBeVisible();
  await expect(treasurer.getByTestId("shifts")).toContainText("Balance€25.00 → €0.00");
  await treasurer.getByLabel("Reason").fill("Misread the note");
  await button(treasurer, "Reverse €25.00").click();
  await expect(player.getByTestId("amount")).toHaveText("€20.00");

  await open(treasurer, "Dues");
  await button(treasurer, "Take €20.00 in cash from Ana Lim").dblclick();
  await expect(player.getByRole("heading", { name: "Nothing to pay" })).toBeVisible();
  await open(treasurer, "Ledger");
  await expect(treasurer.getByRole("region", { name: "Entries" }).getByRole("listitem")).toHaveCount(3);
  await expect(treasurer.getByTestId("amount")).toHaveText("€20.00");
  const download = treasurer.waitForEvent("download");
  await treasurer.getByRole("link", { name: "Ledger as CSV" }).click();
  const lines = (await readFile(await (await download).path(), "utf8")).trim().split("\n");
  expect(lines).toHaveLength(4);
  expect(lines[2]).toContain('"Misread the note","Farid"');

  await day.join(referee, { role: "referee" });
  await referee.goto(treasurer.url());
  await expect(
    referee.getByText(/As a referee you cannot .* That takes an organizer or a treasurer\./),
  ).toBeVisible();
});

test("fees are set with a preview, a player says that they have paid, and check-in takes the rest", async ({
  server,
  device,
}) => {
  const [day, desk, player] = [await Day.stage(server), await device(), await device(PHONE)];
  await day.join(desk, { role: "organizer" });
  await day.join(player, { role: "player", person: day.people[0] });
  await open(desk, "Dues");
  await button(desk, "Set the fees…").click();
  await desk.getByLabel("Singles").fill("€ 12");
  await button(desk, "Preview").click();
  await expect(desk.getByText("4 people already entered will owe €48.00 more in all.")).toBeVisible();
  await button(desk, "Save the fees").click();
  await button(desk, "How to pay…").click();
  await desk.getByLabel("What players are told").fill("Pay at https://pay.example.org/open.");
  await button(desk, "Save").click();

  await open(player, "What I owe");
  await expect(player.getByRole("link", { name: "Open the link" })).toHaveAttribute(
    "href",
    "https://pay.example.org/open",
  );
  await button(player, "I've paid…").click();
  await button(player, "Tell them").click();
  await button(desk, "Confirm the payment of Ana Lim").click();
  await expect(player.getByTestId("amount")).toHaveText("€12.00");
  await button(desk, "Record €12.00").click();
  await expect(player.getByTestId("amount")).toHaveText("€0.00");

  await open(desk, "Check-in");
  await button(desk, "Take €12.00 in cash from Bo Chen").click();
  await expect(desk.getByText("Owes €12.00")).toHaveCount(2);
  await open(desk, "Entries");
  await button(desk, "Change Bo Chen").click();
  await button(desk, "Withdraw…").click();
  await desk.getByLabel("Is cancelled").check();
  await button(desk, "Withdraw").click();
  await open(desk, "Accounts");
  await expect(desk.getByRole("region", { name: "Who is owed" })).toContainText("Bo Chen, in credit€12.00");
});
