// Run by bytecode.py: node compile.mjs FOLDER MODULE... The folder has Pyodide and sources.zip.

import { readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, ...modules] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: folder + sep, packageCacheDir: folder, env: { PYTHONHASHSEED: "0" } });
const read = (name) => new Uint8Array(readFileSync(join(folder, name)));

await python.loadPackage(Object.keys(python.lockfile.packages));
python.unpackArchive(read("sources.zip"), "zip");
const archive = python.pyimport("certamen.site.bytecode").loaded_bytecode(python.toPy(modules));
writeFileSync(join(folder, "bytecode.zip"), archive.toJs());
