import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import type { Server } from "./server";
import { button, saveLink } from "./steps";

export const NAMES = [
  "Ana Lim",
  "Bo Chen",
  "Cy Diaz",
  "Di Evans",
  "Ed Faye",
  "Flo Gray",
  "Gus Hale",
  "Hal Ito",
];

/** A published knockout on two courts, with no rest, set up through the API. */
export class Day {
  readonly tournament = randomUUID();
  readonly people: string[] = [];
  private club = "";
  private token = "";

  private constructor(private readonly server: Server) {}

  static async stage(server: Server, { entries = 4, fee = 0, courts = 2 } = {}): Promise<Day> {
    const day = new Day(server);
    day.token = new URL(server.hostLink).hash.slice(1);
    const club = { name: "Eastquay", organizer: "Ingrid", currency: "EUR", time_zone: "UTC" };
    ({ club: day.club, token: day.token } = await day.call<{ club: string; token: string }>("clubs", club));
    await day.send("tournament.create", {
      name: "Winter Open",
      starts_at: new Date(),
      courts,
      rest_minutes: 0,
    });
    const category = randomUUID();
    await day.send("category.create", { category, name: "Singles", discipline: "singles", groups: 0, fee });
    for (const [index, name] of NAMES.slice(0, entries).entries()) {
      const person = randomUUID();
      day.people.push(person);
      await day.send("person.add", { person, name });
      await day.send("entry.add", { category, entry: randomUUID(), people: [person], seed: index + 1 });
    }
    await day.send("draw.make", { category });
    await day.send("tournament.publish");
    return day;
  }

  private async call<Reply>(path: string, body?: object): Promise<Reply> {
    const headers = { authorization: `Bearer ${this.token}`, "content-type": "application/json" };
    const options = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
    const reply = await fetch(`${this.server.url}/api/v1/${path}`, options);
    if (!reply.ok) throw new Error(await reply.text());
    return (await reply.json()) as Reply;
  }

  async send(type: string, fields: object = {}): Promise<void> {
    await this.call(`clubs/${this.club}/commands`, {
      id: randomUUID(),
      type,
      tournament: this.tournament,
      ...fields,
    });
  }

  view<View>(rest: string): Promise<View> {
    return this.call(`clubs/${this.club}/tournaments/${this.tournament}${rest}`);
  }

  async events(type: string): Promise<Record<string, unknown>[]> {
    const { events } = await this.call<{ events: Record<string, unknown>[] }>(`clubs/${this.club}/log`);
    return events.filter((event) => event.type === type);
  }

  async publicUrl(): Promise<string> {
    return `${this.server.url}/p/${(await this.view<{ code: string }>("")).code}`;
  }

  /** Accepts a new link in a browser, at the given host name. */
  async join(page: Page, link: object, host = "127.0.0.1"): Promise<void> {
    const { url } = await this.call<{ url: string }>(`clubs/${this.club}/links`, {
      tournament: this.tournament,
      ...link,
    });
    await page.goto(url.replace("127.0.0.1", host));
    await button(page, /^Accept/).click();
    await saveLink(page);
  }
}
