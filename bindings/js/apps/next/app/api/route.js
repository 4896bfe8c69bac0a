import { generateCsv } from "ninefold/files";

export function GET(request) {
  return new Response(generateCsv({ seed: new URL(request.url).searchParams.get("seed") }));
}
