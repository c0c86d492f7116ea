// Writes the contract's schemas as TypeScript. They are flat objects, with no `oneOf`.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const fromHere = (path) => new URL(path, import.meta.url);
const { components } = JSON.parse(readFileSync(fromHere("../../openapi/openapi.json"), "utf8"));

const SIMPLE = { string: "string", integer: "number", number: "number", boolean: "boolean" };

function typeOf({ $ref, allOf, type, items, additionalProperties }) {
  if ($ref) return $ref.split("/").pop();
  if (allOf) return typeOf(allOf[0]);
  if (type === "array") return `${typeOf(items)}[]`;
  if (type === "object") return `Record<string, ${typeOf(additionalProperties ?? {})}>`;
  return SIMPLE[type] ?? "unknown";
}

/** The first paragraph. */
const comment = (text) => (text ? `/** ${text.split("\n\n")[0].replace(/\s+/g, " ")} */ ` : "");

function declaration([name, { description, properties, required = [] }]) {
  const fields = Object.entries(properties).map(([field, schema]) => {
    const mark = required.includes(field) ? "" : "?";
    return `  ${comment(schema.description)}${field}${mark}: ${typeOf(schema)};\n`;
  });
  // A game from a package brings options of its own.
  if (name === "Options") fields.push("  [option: string]: unknown;\n");
  return `${comment(description)}export interface ${name} {\n${fields.join("")}}\n`;
}

const head = "// Generated from openapi/openapi.json by `npm run types`.\n";
const declarations = Object.entries(components.schemas).map(declaration);
mkdirSync(fromHere("../types"), { recursive: true });
writeFileSync(fromHere("../types/contract.d.ts"), head + declarations.join(""));
