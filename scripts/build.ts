/** Builds `generated/` and `dist/`. With arguments, runs only the steps that they name. */
const steps = ['parser', 'endings', 'stemmers', 'standalone', 'gazetteer', 'schemas', 'packs', 'page', 'dist'];
const [, , ...wanted] = process.argv;

for (const step of wanted.length > 0 ? wanted : steps) await import(`./build/${step}.ts`);
