import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { createJiti, type Jiti, type TransformOptions } from "jiti";
import { isFishLibrary } from "./fish-libraries.js";

/** A loader for what Node can't run as it is, such as TypeScript or an import of a folder. */
export function compilingLoader(path: string): Jiti {
  const compiled = new Map<string, string>();
  // With `interopDefault`, each use of an import would go through a slow proxy.
  const options = { fsCache: false, interopDefault: false };
  const plain = createJiti(path, options);
  const compile = (file: TransformOptions) => {
    const name = file.filename!;
    // jiti reads only UTF-8, and Windows PowerShell writes UTF-16.
    const code =
      compiled.get(name) ??
      plain.transform({ ...file, source: legacyHookDecode(readFileSync(name)) });
    compiled.set(name, code);
    return { code };
  };
  const importLibrary = (name: string): Promise<unknown> =>
    import(plain.esmResolve(name, { try: true }) ?? name);
  return createJiti(path, {
    ...options,
    transform: compile,
    virtualModules: new Proxy(
      {},
      {
        has: (_, name: string) => isFishLibrary(name),
        get: (_, name: string) => importLibrary(name),
      },
    ),
  });
}
