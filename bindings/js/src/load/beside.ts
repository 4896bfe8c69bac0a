const ADVICE = 'if the bundler does not copy that file, import "ninefold/inline" instead';

/** Fetches the WebAssembly that lies beside the code. Many servers answer a missing file with a page. */
export async function fetchBeside(url: URL): Promise<Response> {
  const response = await fetch(url).catch((cause: unknown) => {
    throw new Error(`cannot fetch ${url.href}: ${ADVICE}`, { cause });
  });
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html"))
    throw new Error(`there is no WebAssembly at ${url.href}: ${ADVICE}`);
  return response;
}
