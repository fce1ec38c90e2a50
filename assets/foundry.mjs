// Brings the module's region into the world when a GM opens it, and again whenever the module has been exported anew.

/** @typedef {{ _id: string } & Record<string, unknown>} Source */

const folder = new URL(".", import.meta.url);
const id = folder.pathname.split("/").at(-2);

/**
 * Creates each document, or updates the one that has its id. What the GM has added to it stays.
 * @param {typeof JournalEntry | typeof Scene | typeof RollTable} kind
 * @param {Source[]} sources
 * @returns {Promise<void>}
 */
async function bringIn(kind, sources) {
  for (const source of sources) {
    const old = game.collections.get(kind.documentName).get(source._id);
    if (!old) {
      await kind.create(source, { keepId: true });
      continue;
    }
    const { ownership, _stats, ...fields } = source;
    for (const [name, field] of Object.entries(kind.metadata.embedded)) {
      /** @type {Source[]} */
      const parts = fields[field] ?? [];
      delete fields[field];
      const has = (/** @type {Source} */ part) => old[field].has(part._id);
      await old.updateEmbeddedDocuments(name, parts.filter(has));
      await old.createEmbeddedDocuments(name, parts.filter(part => !has(part)), { keepId: true });
    }
    await old.update(fields);
  }
}

Hooks.once("init", () => game.settings.register(id, "imported", { scope: "world", config: false, type: String, default: "" }));

Hooks.once("ready", async () => {
  if (!game.users.activeGM?.isSelf) return;
  const response = await fetch(new URL("region.json", folder), { cache: "no-store" });
  if (!response.ok) return;
  /** @type {{ edition: string, journal: Source[], tables: Source[], scenes: Source[] }} */
  const region = await response.json();
  if (game.settings.get(id, "imported") === region.edition) return;
  await bringIn(JournalEntry, region.journal);
  await bringIn(RollTable, region.tables);
  await bringIn(Scene, region.scenes);
  await game.settings.set(id, "imported", region.edition);
});
