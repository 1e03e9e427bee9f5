// The build puts this in front of the splitter's loader, whose `fetch` of each module it answers from a bundle.

/** Where each module is in each part's bundle. */
const { BUNDLES } = /** @type {{BUNDLES: Record<string, Record<string, number[]>>}} */ (
  /** @type {unknown} */ (self)
);
/** @type {Map<string, Promise<ArrayBuffer>>} */
const downloads = new Map();

/** @param {string} part */
async function download(part) {
  const reply = await self.fetch(new URL(`${part}.wasms`, import.meta.url));
  if (!reply.ok) throw new Error(`${part}: ${reply.status}`);
  return reply.arrayBuffer();
}

/** @param {URL} url */
export async function fetch(url) {
  const module = url.pathname.replace(/.*\/|\.wasm$/g, "");
  const own = module.replace("split_", "");
  if (own in BUNDLES) {
    const bytes = download(own);
    downloads.set(own, bytes);
    bytes.catch(() => downloads.delete(own));
  }
  // A part asks for the modules that it shares just before its own.
  await Promise.resolve();
  const [part, bytes] = [...downloads].findLast(([name]) => module in BUNDLES[name]) ?? [];
  const body = (await bytes)?.slice(...BUNDLES[part ?? ""][module]);
  return new Response(body, { headers: { "content-type": "application/wasm" } });
}
